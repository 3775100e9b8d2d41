import { isIP, isIPv6, type Socket } from "node:net";
import { badOption, checkInteger, TautlineError } from "../bytes/index.ts";
import { type Conditions, mergeConditions, PERFECT_LINK } from "./conditions.ts";
import type { Address, Flow, FlowContext, RelayWay } from "./flow.ts";
import { Impairment, type WayStats } from "./impairment.ts";
import { type Listeners, listen } from "./listen.ts";
import { drawSeed, seededRandom } from "./random.ts";
import { RealClock } from "./real-clock.ts";
import { StreamFlow } from "./tcp-flow.ts";
import { DatagramFlow, type UdpFlow } from "./udp-flow.ts";

export interface RelayTarget {
  /** An IP address. Default "127.0.0.1". */
  host?: string;
  port: number;
}

export interface RelayOptions {
  /** The server. It can be given later with `setTarget`; until then UDP is dropped and TCP waits. */
  target?: RelayTarget;
  /** The IP address to listen on. Default "127.0.0.1". */
  host?: string;
  /** Default 0: any free port. */
  port?: number;
  /** Default: a perfect link. */
  conditions?: Conditions;
  /** Default 1. */
  seed?: number;
  /** Also forward TCP on the same port number, with delay, rate and blackouts but no loss. Default false. */
  tcp?: boolean;
  /** Most UDP flows and TCP connections at once; newcomers beyond it are refused. Default 1,024. */
  maxFlows?: number;
  /** A UDP flow whose client is silent this long is forgotten, as by a NAT. Default 120,000. */
  idleMs?: number;
}

type Direction = "up" | "down";
type Protocol = Flow["protocol"];

const IPV4_UDP_HEADER_BYTES = 28;
const IPV6_UDP_HEADER_BYTES = 48;
const MAX_PORT = 65_535;

/** Starts a relay that impairs real packets on their way between clients and one server. It needs no privileges. */
export async function createRelay(options: RelayOptions = {}): Promise<Relay> {
  const host = checkHost("host", options.host);
  const port = checkInteger("port", options.port ?? 0, 0, MAX_PORT);
  const listeners = await listen(host, port, options.tcp ?? false);
  try {
    return new Relay(listeners, options);
  } catch (error) {
    listeners.udp.close();
    listeners.tcp?.close();
    throw error;
  }
}

export class Relay {
  readonly host: string;
  readonly port: number;
  /** From the clients to the server. `stats` counts the UDP of all flows, past and present. */
  readonly up: RelayWay = this.#way("up");
  /** From the server to the clients. */
  readonly down: RelayWay = this.#way("down");
  /** Datagrams and connections turned away because of `maxFlows`. */
  refused = 0;
  readonly #listeners: Listeners;
  readonly #clock = new RealClock();
  readonly #random: () => number;
  readonly #maxFlows: number;
  readonly #idleMs: number;
  readonly #conditions: Record<Direction, Required<Conditions>>;
  /** A later flow joins a trace where the others are, as on one radio. */
  readonly #traceStartMs: Record<Direction, number> = { up: this.#clock.nowMs, down: this.#clock.nowMs };
  readonly #datagramFlows = new Map<string, DatagramFlow>();
  readonly #streamFlows = new Set<StreamFlow>();
  readonly #pastStats: Record<Direction, WayStats> = { up: sumStats([]), down: sumStats([]) };
  readonly #blocked: Record<Protocol, boolean> = { udp: false, tcp: false };
  #target: Address | undefined;
  #closing: Promise<unknown> | undefined;

  /** Use `createRelay`. */
  constructor(listeners: Listeners, options: RelayOptions) {
    this.#listeners = listeners;
    ({ address: this.host, port: this.port } = listeners.udp.address());
    const { seed = 1, maxFlows = 1024, idleMs = 120_000 } = options;
    this.#random = seededRandom(checkInteger("seed", seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER));
    this.#maxFlows = checkInteger("maxFlows", maxFlows, 1, MAX_PORT);
    this.#idleMs = checkInteger("idleMs", idleMs, 1, Number.MAX_SAFE_INTEGER);
    const overheadBytes = isIPv6(this.host) ? IPV6_UDP_HEADER_BYTES : IPV4_UDP_HEADER_BYTES;
    const conditions = mergeConditions({ ...PERFECT_LINK, overheadBytes }, options.conditions ?? {});
    this.#conditions = { up: conditions, down: conditions };
    if (options.target) this.setTarget(options.target);
    listeners.udp.on("message", (datagram, from) => this.#onDatagram(datagram, from.address, from.port));
    listeners.tcp?.on("connection", (socket) => this.#onConnection(socket));
  }

  /** What to give the server as its `publicAddress`. */
  get address(): Address {
    return { host: this.host, port: this.port };
  }

  /** What to give `connect` so that signalling and WebSocket pass through the relay too. Needs `tcp: true`. */
  get url(): string {
    if (!this.#listeners.tcp) throw new TautlineError("no-tcp", "This relay has no URL: create it with tcp: true");
    return `http://${isIPv6(this.host) ? `[${this.host}]` : this.host}:${this.port}`;
  }

  /** The UDP flows, oldest first. */
  get flows(): UdpFlow[] {
    return [...this.#datagramFlows.values()];
  }

  /** The open TCP connections, oldest first. */
  get connections(): Flow[] {
    return [...this.#streamFlows];
  }

  /** The UDP flow that the server sees coming from `upstreamPort`: the way from a peer to its link. */
  flowAt(upstreamPort: number): UdpFlow | undefined {
    return this.flows.find((flow) => flow.upstreamPort === upstreamPort);
  }

  /** Names the server. UDP flows move to it; open TCP connections stay where they are. */
  setTarget(target: RelayTarget): void {
    const port = checkInteger("target.port", target?.port, 1, MAX_PORT);
    const host = checkHost("target.host", target.host);
    if (port === this.port && host === this.host) throw badOption("target", "the server, and not the relay", target);
    this.#target = { host, port };
    for (const flow of this.#allFlows()) flow.refresh();
  }

  /** Changes the given conditions in both directions, for every present and future flow, and keeps the rest. */
  set(conditions: Conditions): void {
    this.up.set(conditions);
    this.down.set(conditions);
  }

  /** Turns a firewall on or off for either protocol. Blocked UDP is dropped; blocked TCP is held until it is let through. */
  block(protocols: { udp?: boolean; tcp?: boolean }): void {
    this.#blocked.udp = protocols.udp ?? this.#blocked.udp;
    this.#blocked.tcp = protocols.tcp ?? this.#blocked.tcp;
    for (const flow of this.#streamFlows) flow.refresh();
  }

  /** Resets every open TCP connection at both ends. New ones are still accepted. */
  cutTcp(): void {
    for (const flow of this.#streamFlows) flow.close();
  }

  /** Moves every UDP flow to a new upstream port, as a NAT does. */
  async rebind(): Promise<void> {
    await Promise.all(this.flows.map((flow) => flow.rebind()));
  }

  async close(): Promise<void> {
    if (!this.#closing) {
      const { udp, tcp } = this.#listeners;
      for (const flow of this.#allFlows()) flow.close();
      this.#clock.stop();
      this.#closing = Promise.all([udp, tcp].map((end) => end && new Promise((done) => end.close(() => done(null)))));
    }
    await this.#closing;
  }

  #allFlows(): (DatagramFlow | StreamFlow)[] {
    return [...this.#datagramFlows.values(), ...this.#streamFlows];
  }

  #way(direction: Direction): RelayWay {
    const stats = (): WayStats =>
      sumStats([this.#pastStats[direction], ...this.flows.map((flow) => flow[direction].stats)]);
    return {
      get stats() {
        return stats();
      },
      set: (changes) => {
        this.#conditions[direction] = mergeConditions(this.#conditions[direction], changes);
        const trace = changes.trace && this.#conditions[direction].trace;
        if (trace) this.#traceStartMs[direction] = this.#clock.nowMs;
        for (const flow of this.#allFlows()) flow[direction].set({ ...changes, trace });
      },
    };
  }

  #onDatagram(datagram: Buffer, host: string, port: number): void {
    const key = `${port} ${host}`;
    let flow = this.#datagramFlows.get(key);
    if (!flow) {
      if (port === 0 || !this.#hasRoom()) return;
      const context = this.#context("udp", { host, port }, () => {
        this.#datagramFlows.delete(key);
        this.#pastStats.up = sumStats([this.#pastStats.up, context.up.stats]);
        this.#pastStats.down = sumStats([this.#pastStats.down, context.down.stats]);
      });
      flow = new DatagramFlow(context, this.#listeners.udp);
      this.#datagramFlows.set(key, flow);
      this.#clock.at(this.#clock.nowMs + this.#idleMs, this.#expire, flow);
    }
    flow.fromClient(datagram);
  }

  #onConnection(socket: Socket): void {
    if (!this.#hasRoom()) {
      socket.destroy();
      return;
    }
    const client = { host: socket.remoteAddress ?? "", port: socket.remotePort ?? 0 };
    const context = this.#context("tcp", client, () => this.#streamFlows.delete(flow));
    const flow: StreamFlow = new StreamFlow(context, socket);
    this.#streamFlows.add(flow);
  }

  readonly #expire = (flow: DatagramFlow): void => {
    const expiresMs = flow.lastHeardMs + this.#idleMs;
    if (expiresMs <= this.#clock.nowMs + 1) flow.close();
    else this.#clock.at(expiresMs, this.#expire, flow);
  };

  #hasRoom(): boolean {
    if (this.#datagramFlows.size + this.#streamFlows.size < this.#maxFlows) return true;
    this.refused++;
    return false;
  }

  #context(protocol: Protocol, client: Address, closed: () => void): FlowContext {
    // TCP draws nothing from the seed, so a browser's spare connections do not change which datagrams are lost.
    const seed = (): number => (protocol === "udp" ? drawSeed(this.#random) : client.port);
    return {
      clock: this.#clock,
      client,
      up: new Impairment(seed(), this.#conditions.up, this.#traceStartMs.up),
      down: new Impairment(seed(), this.#conditions.down, this.#traceStartMs.down),
      target: () => this.#target,
      blocked: () => this.#blocked[protocol],
      closed,
    };
  }
}

function checkHost(name: string, host: string = "127.0.0.1"): string {
  if (host === "localhost") return "127.0.0.1";
  if (!isIP(host)) throw badOption(name, "an IP address", host);
  return host;
}

function sumStats(all: WayStats[]): WayStats {
  const total = { packets: 0, bytes: 0, dropped: 0 };
  for (const { packets, bytes, dropped } of all) {
    total.packets += packets;
    total.bytes += bytes;
    total.dropped += dropped;
  }
  return total;
}
