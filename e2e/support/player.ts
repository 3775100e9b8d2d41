import type { Failure, PageOptions, PageReport } from "./page/probe.ts";

/** What a Playwright page and a Puppeteer page have in common. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  evaluate(work: never, argument: never): Promise<unknown>;
}

export interface OpenOptions {
  /** Serve the page cross-origin isolated, so that it has SharedArrayBuffer. Default: false. */
  readonly isolated?: boolean;
  /** A name for the page's host, which the browser must resolve to loopback. Default: 127.0.0.1. */
  readonly host?: string;
}

/** The test page in one tab, as a spec drives it. */
export class Player {
  readonly #tab: Tab;

  private constructor(tab: Tab) {
    this.#tab = tab;
  }

  static async open(tab: Tab, { isolated, host }: OpenOptions = {}): Promise<Player> {
    const url = new URL(isolated ? "/?isolated" : "/", process.env.TAUTLINE_TEST_SITE);
    if (host) url.hostname = host;
    await tab.goto(url.href);
    return new Player(tab);
  }

  /** Runs `work` in the page, where it has the global `probe` and nothing of the spec but `argument`. */
  run<Result, Argument = undefined>(
    work: (argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Awaited<Result>> {
    return this.#tab.evaluate(work as never, argument as never) as Promise<Awaited<Result>>;
  }

  /** Resolves to the player's id. The default timeout allows for a busy machine. */
  connect(url: string, options: PageOptions = {}): Promise<string> {
    return this.run(
      async (given) => {
        await probe.connect(given.url, { timeoutMs: 30_000, ...given.options });
        return probe.client.id;
      },
      { url, options },
    );
  }

  /** Why `connect` failed, or undefined if it did not. */
  refusal(url: string, options: PageOptions = {}): Promise<Failure | undefined> {
    return this.run((given) => probe.failureOf(() => probe.connect(given.url, given.options)), { url, options });
  }

  report(): Promise<PageReport> {
    return this.run(() => probe.report());
  }
}
