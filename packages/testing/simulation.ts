import { isIP } from "node:net";
import { badOption, checkFunction, checkInteger, TautlineError } from "../bytes/index.ts";
import { type Client, signalUrl } from "../client/embed.ts";
import { memoryDirectory } from "../cluster/index.ts";
import { callSafely, type Protocol } from "../core/index.ts";
import { fastestKernel } from "../fec/index.ts";
import { isPromise } from "../host/index.ts";
import { MemoryClients, type MemoryConnectOptions } from "../local/memory-clients.ts";
import type { VirtualLink } from "../netsim/model.ts";
import { checkOptions, Server, subscriberOf } from "../server/embed.ts";
import type { Login, ServerOptions } from "../server/index.ts";
import { MemoryPort } from "../transports/memory/index.ts";
import { Tab } from "./tab.ts";
import { VirtualTime } from "./virtual-time.ts";

const FIRST_PORT = 9208;
/** Four resume windows. With eight players that takes about 3 real seconds, so it ends before Vitest's 5 s limit. */
const UNTIL_MS = 120_000;

export interface SimulationOptions<P extends Protocol = Protocol, User = unknown, State = unknown>
  extends ServerOptions<P, User, State> {
  /** A whole number that decides every loss, delay and id: the same seed repeats a run exactly. Default: 1. */
  readonly seed?: number;
}

export interface SimulatedConnectOptions<P extends Protocol = Protocol> extends MemoryConnectOptions<P> {
  /** One from `addServer`. Default: `sim.server`. */
  readonly server?: Pick<Server, "port">;
  /** The IP address that it logs in from. Default: `"127.0.0.1"`. */
  readonly address?: string;
  /** The headers of its login. Default: none. */
  readonly headers?: Login["headers"];
  /** Stands for its tab's `sessionStorage`. A copy of another client's makes a duplicated tab. Default: an empty one. */
  readonly storage?: Map<string, string>;
}

export interface UntilOptions {
  /** In simulated time. Default: 120,000. */
  readonly timeoutMs?: number;
}

/** Servers and their clients on a virtual network, as `simulate` returns them. Time passes only when it is told to. */
export class Simulation<P extends Protocol = Protocol, User = unknown, State = unknown> {
  /** An ordinary server, which is listening already. */
  readonly server: Server<P, User, State>;
  readonly #options: ServerOptions<P, User, State>;
  readonly #time: VirtualTime;
  readonly #memory: MemoryClients;
  readonly #directory = memoryDirectory();
  readonly #servers = new Map<object, { url: string; options: ServerOptions; listening: Promise<unknown> }>();
  /** By signalling URL, while its server is open. */
  readonly #ports = new Map<string, MemoryPort>();
  readonly #clients = new Map<Client<P>, Tab<SimulatedConnectOptions<P>>>();
  #closing: Promise<unknown> | undefined;

  /** @internal */
  constructor({ seed = 1, ...options }: SimulationOptions<P, User, State>) {
    this.#options = options;
    this.#time = new VirtualTime(seed);
    const { runtime, network } = this.#time;
    this.#memory = new MemoryClients({
      ...{ runtime, kernel: fastestKernel(), hasFrames: () => false },
      createLink: (conditions) => network.link(conditions),
      find: (url) => this.#ports.get(url.href),
    });
    this.server = this.addServer();
  }

  /** The simulated clock, which starts at 0. It takes the place of `performance.now()`. */
  get nowMs(): number {
    return this.#time.network.nowMs;
  }

  /** Starts one more server, such as another node of a cluster, with the first one's options and these changes. */
  addServer(changes: Partial<ServerOptions<P, User, State>> = {}): Server<P, User, State> {
    this.#checkOpen();
    const options = { ...this.#options, ...changes } as ServerOptions;
    const { authenticate, admit, cluster } = options;
    const settings = checkOptions("simulate", {
      ...options,
      cluster: cluster && { directory: this.#directory, ...cluster },
    });
    const hooks: Pick<ServerOptions, "authenticate" | "admit"> = {
      authenticate: authenticate && ((...login) => this.#time.hold(() => Promise.resolve(authenticate(...login)))),
      admit: admit && ((...entry) => this.#time.hold(() => admit(...entry))),
    };
    const port = FIRST_PORT + this.#servers.size;
    const given = settings.cluster?.url ?? `http://127.0.0.1:${port}`;
    const url = typeof given === "function" ? given(port) : given;
    const { href } = signalUrl(url);
    if (this.#ports.has(href)) throw badOption("cluster.url", "another address for each server", url);

    const server = new Server<P, User, State>({ ...settings, ...hooks }, this.#time.runtime);
    const listening = server.open(({ signalling }) => {
      this.#ports.set(href, new MemoryPort(settings.transports, signalling));
      return { port, close: async () => void this.#ports.delete(href) };
    });
    // If it fails, `connect` rejects with the error.
    listening.catch(() => {});
    this.#servers.set(server, { url, options, listening });
    return server;
  }

  /** Runs time until a new client is connected, and rejects as `connect` does. By default its handlers run on arrival. */
  async connect(options: SimulatedConnectOptions<P> = {}): Promise<Client<P>> {
    if (typeof options !== "object" || !options) throw badOption("The options of connect()", "like { token }", options);
    const { server = this.server, address = "127.0.0.1", headers = {}, storage = new Map(), ...rest } = options;
    const target = this.#servers.get(server);
    if (!target) throw badOption("server", "sim.server, or one that addServer() has given", String(server));
    await target.listening;
    this.#checkOpen();
    if (!isIP(address)) throw badOption("address", "an IP address", address);
    const named = Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
    const from = { address, subscriber: subscriberOf(address), headers: named };
    if (!(storage instanceof Map)) throw badOption("storage", "a Map", storage);
    const tab = new Tab({ ...options, storage });
    const connecting = this.#memory.connect(target.url, target.options, from, rest, tab.platform);
    // `connect` has its own time limit.
    const client = await this.until(connecting, { timeoutMs: Number.MAX_SAFE_INTEGER });
    this.#clients.set(client, tab);
    return client;
  }

  /** Closes a client's page, as closing its tab or following a link does. */
  closePage(client: Client<P>): void {
    this.#tabOf(client).leave();
  }

  /** Closes a client's page if it is open, and connects the next page of its tab, with its options and these changes. */
  async reload(client: Client<P>, changes: SimulatedConnectOptions<P> = {}): Promise<Client<P>> {
    this.closePage(client);
    return this.connect({ ...this.#tabOf(client).options, ...changes });
  }

  /** A client's link, to change its conditions. Each datagram on it counts 93 B of headers too. */
  linkOf(client: Client<P>): VirtualLink {
    return this.#memory.networkOf(client).link;
  }

  /** Resets the client's stream links at both ends, as a proxy that restarts does. */
  cutTcp(client: Client<P>): void {
    this.#memory.networkOf(client).cutStreams();
  }

  /**
   * Runs time until a promise settles, and gives its result; or until a function, which is asked after every event,
   * returns something truthy, and gives that. Rejects with `until-timeout` if neither happens.
   */
  until<Result>(goal: PromiseLike<Result>, options?: UntilOptions): Promise<Result>;
  until<Result>(goal: () => Result, options?: UntilOptions): Promise<NonNullable<Result>>;
  async until(goal: PromiseLike<unknown> | (() => unknown), options: UntilOptions = {}): Promise<unknown> {
    if (typeof options !== "object" || Object.keys(options).some((name) => name !== "timeoutMs"))
      throw badOption("The options of until()", "like { timeoutMs }", options);
    const { timeoutMs = UNTIL_MS } = options;
    checkInteger("timeoutMs", timeoutMs, 0, Number.MAX_SAFE_INTEGER);
    let result: unknown;
    if (typeof goal !== "function") {
      if (!isPromise(goal)) throw badOption("The goal of until()", "a promise or a function", goal);
      const settled = (): void => {
        result = goal;
      };
      goal.then(settled, settled);
    }
    const done = (): boolean => {
      if (typeof goal !== "function") return result !== undefined;
      result = goal();
      if (isPromise(result))
        throw new TautlineError("bad-option", "until() takes a promise itself, or a function that is not async");
      return Boolean(result);
    };
    const what =
      typeof goal === "function" ? `${String(goal).slice(0, 200)} was still false` : "the promise was still pending";
    const cure =
      "check that the game can bring it about, and that it waits for no real timer or I/O; or raise timeoutMs";
    // Made before the wait, so that its stack shows the caller.
    const late = new TautlineError(
      "until-timeout",
      `sim.until gave up: ${what} after ${timeoutMs} ms of simulated time: ${cure}`,
    );
    if (await this.#time.run(done, timeoutMs)) return result;
    throw late;
  }

  /** Runs time for this long. */
  async runFor(ms: number): Promise<void> {
    if (!(Number.isFinite(ms) && ms >= 0)) throw badOption("The time of runFor()", "a number of ms, 0 or more", ms);
    await this.#time.run(() => false, ms);
  }

  /**
   * Calls `action` with the time, `hertz` times in each simulated second, as a frame loop would. What it throws rejects
   * the call that is running time. Returns a function that stops it.
   */
  every(hertz: number, action: (nowMs: number) => unknown): () => void {
    if (!(typeof hertz === "number" && hertz > 0 && hertz <= 1000))
      throw badOption("The rate of every()", "above 0 and at most 1000", hertz);
    checkFunction("The action of every()", action);
    const { network } = this.#time;
    const startMs = this.nowMs;
    let stopped = false;
    const after = (count: number): void =>
      network.at(startMs + (count * 1000) / hertz, () => {
        if (stopped || this.#closing) return;
        after(count + 1);
        callSafely(this.#time.fail, () => action(this.nowMs));
      });
    after(1);
    return () => {
      stopped = true;
    };
  }

  /** Stops every `every`, and runs time until all clients and servers have closed. */
  async close(): Promise<void> {
    const servers = [...this.#servers.keys()] as Server[];
    this.#closing ??= this.until(Promise.all([...servers, ...this.#clients.keys()].map((each) => each.close())));
    await this.#closing;
  }

  #tabOf(client: Client<P>): Tab<SimulatedConnectOptions<P>> {
    const tab = this.#clients.get(client);
    if (tab) return tab;
    throw new TautlineError("bad-option", "This takes a client that sim.connect() has given, and not a peer");
  }

  #checkOpen(): void {
    if (this.#closing)
      throw new TautlineError("closed", "This simulation has been closed: make another with simulate()");
  }
}

/** Starts a real server on a virtual network and a virtual clock. It takes every option of `createServer`. */
export function simulate<P extends Protocol, User = undefined, State = undefined>(
  options: SimulationOptions<P, User, State>,
): Simulation<P, User, State> {
  if (!options) throw badOption("The options of simulate()", "{ protocol }", options);
  if ("conditions" in options) {
    throw new TautlineError("bad-option", "Each client has its own conditions: use sim.connect({ conditions })");
  }
  return new Simulation(options);
}
