import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type Client, connect } from "../../client/node.ts";
import type { Transport } from "../../core/index.ts";
import { every } from "./every.ts";
import { Meter, type Reading } from "./meter.ts";
import type { Player, Script } from "./script.ts";
import { type Failure, Failures, type Percentiles, Times, Timings } from "./tally.ts";

const PROGRESS_MS = 1000;
/** How long players get to say goodbye, so that a server that has gone cannot hold up the results. */
const GOODBYE_MS = 3000;

export interface LoadPlan {
  url: string;
  players: number;
  rampSeconds: number;
  durationSeconds: number;
  transport: Transport | "auto";
  token?: string;
  version?: string;
}

export interface Progress extends Reading {
  seconds: number;
  online: number;
  planned: number;
  failures: number;
}

/** The reading covers the time after the ramp, or the ramp so far if the run was interrupted in it. */
export interface LoadResults extends Reading {
  url: string;
  seconds: number;
  interrupted: boolean;
  players: { planned: number; connected: number; peak: number; atEnd: number } & Record<Transport, number>;
  /** How often a player lost touch with the server, whether or not it came back. */
  reconnections: number;
  connectMs: Percentiles | null;
  timingsMs: Record<string, Percentiles>;
  failures: Failure[];
}

/** One load test, from its first player to its results. */
export class LoadRun {
  readonly #plan: LoadPlan;
  readonly #script: Script;
  readonly #over = new AbortController();
  /** Each with what stops its script. */
  readonly #online = new Map<Client, AbortController>();
  readonly #meter = new Meter();
  readonly #failures = new Failures();
  readonly #connectTimes = new Times();
  readonly #timings = new Timings();
  #connecting = 0;
  #peak = 0;
  #reconnections = 0;
  #interrupted = false;

  constructor(plan: LoadPlan, script: Script) {
    this.#plan = plan;
    this.#script = script;
    setMaxListeners(0, this.#over.signal);
  }

  /** Ends early. `play` still resolves with what was measured. */
  interrupt(): void {
    this.#interrupted = true;
    this.#over.abort();
  }

  scriptFailed(error: unknown): void {
    if (!this.#over.signal.aborted) this.#failures.add("script", error);
  }

  async play(onProgress: (progress: Progress) => void): Promise<LoadResults> {
    const { players, rampSeconds, durationSeconds } = this.#plan;
    const { signal } = this.#over;
    const startMs = performance.now();
    const seconds = (): number => (performance.now() - startMs) / 1000;
    const until = (second: number): Promise<void> =>
      sleep(Math.max(0, second - seconds()) * 1000, undefined, { signal }).catch(() => {});
    const ticker = setInterval(() => onProgress(this.#progress(seconds())), PROGRESS_MS);

    // The rest of the ramp counts as a player on the way, so that an early refusal does not end the run.
    this.#connecting++;
    for (let index = 0; index < players && !signal.aborted; index++) {
      void this.#join(index);
      const nextSecond = ((index + 1) * rampSeconds) / players;
      if (nextSecond > seconds()) await until(nextSecond);
    }
    this.#connecting--;
    this.#endIfEmpty();
    if (!signal.aborted) {
      this.#sample();
      this.#meter.overall.restart();
      await until(seconds() + durationSeconds);
    }
    clearInterval(ticker);
    const results = this.#finish(seconds());
    const closed = Promise.all([...this.#online.keys()].map((client) => client.close()));
    await Promise.race([closed, sleep(GOODBYE_MS, undefined, { ref: false })]);
    return results;
  }

  async #join(index: number): Promise<void> {
    const { url, transport, token, version } = this.#plan;
    const { signal } = this.#over;
    this.#connecting++;
    try {
      const own = await this.#script.options?.(index);
      const startMs = performance.now();
      const client = await connect(url, {
        token: token?.replaceAll("{index}", String(index)),
        version,
        transports: transport === "auto" ? undefined : [transport],
        ...own,
        protocol: this.#script.protocol,
        signal,
      });
      this.#connectTimes.add(performance.now() - startMs);
      if (signal.aborted) void client.close();
      else this.#seat(client, index);
    } catch (error) {
      if (!signal.aborted) this.#failures.add("connect", error);
    }
    this.#connecting--;
    this.#endIfEmpty();
  }

  #seat(client: Client, index: number): void {
    const gone = new AbortController();
    setMaxListeners(0, gone.signal);
    // What a closing connection does to its script is not a second failure.
    const fail = (error: unknown): void => void (client.state === "closed" || this.scriptFailed(error));
    const guarded = (action: () => unknown) => (): void => {
      try {
        const result = action();
        if (result instanceof Promise) result.catch(fail);
      } catch (error) {
        fail(error);
      }
    };
    const player: Player = {
      index,
      signal: gone.signal,
      every: (hertz, action) => every(hertz, guarded(action), gone.signal),
      record: (name, ms) => this.#timings.add(name, ms),
    };
    this.#online.set(client, gone);
    this.#peak = Math.max(this.#peak, this.#online.size);
    client.on("error", fail).on("reconnecting", () => this.#reconnections++);
    client.on("close", (reason) => {
      gone.abort();
      if (this.#over.signal.aborted) return;
      this.#meter.sample(client);
      this.#online.delete(client);
      if (reason.code !== "client-closed") this.#failures.add("play", reason);
      this.#endIfEmpty();
    });
    guarded(() => this.#script.play(client, player))();
  }

  #endIfEmpty(): void {
    if (this.#connecting === 0 && this.#online.size === 0) this.#over.abort();
  }

  #sample(): void {
    for (const client of this.#online.keys()) this.#meter.sample(client);
  }

  #progress(seconds: number): Progress {
    this.#sample();
    const reading = this.#meter.recent.read();
    this.#meter.recent.restart();
    const online = [...this.#online.keys()].filter(({ state }) => state === "connected").length;
    return { ...reading, seconds, online, planned: this.#plan.players, failures: this.#failures.count };
  }

  #finish(seconds: number): LoadResults {
    this.#sample();
    const connectMs = this.#connectTimes.summary();
    const counts = { connected: connectMs?.count ?? 0, peak: this.#peak, atEnd: 0, webrtc: 0, websocket: 0 };
    for (const { state, transport } of this.#online.keys()) {
      if (state === "reconnecting") {
        this.#failures.add("play", { code: "still-reconnecting", message: "The server was out of reach at the end" });
      } else {
        counts.atEnd++;
        counts[transport]++;
      }
    }
    for (let left = this.#interrupted ? 0 : this.#connecting; left > 0; left--) {
      this.#failures.add("connect", { code: "still-connecting", message: "The test ended before a link opened" });
    }
    this.#over.abort();
    for (const gone of this.#online.values()) gone.abort();
    return {
      url: this.#plan.url,
      seconds,
      interrupted: this.#interrupted,
      players: { planned: this.#plan.players, ...counts },
      reconnections: this.#reconnections,
      connectMs,
      ...this.#meter.overall.read(),
      timingsMs: this.#timings.summary(),
      failures: this.#failures.summary(),
    };
  }
}
