import { BufferPool } from "../../bytes/index.ts";
import { scalarKernel } from "../../fec/index.ts";
import { type Conditions, type VirtualLink, VirtualNetwork } from "../../netsim/index.ts";
import {
  Connection,
  type ConnectionEvent,
  type ConnectionOptions,
  type ConnectionStats,
  Counters,
  DATAGRAM_OVERHEAD_BYTES,
  Inbox,
  type Side,
} from "../index.ts";
import { linkTo } from "./link.ts";

export interface Delivery {
  readonly id: number;
  readonly bytes: Uint8Array;
  readonly atMs: number;
}

export interface PairOptions extends Conditions, Partial<Omit<ConnectionOptions, "side">> {
  readonly seed: number;
  readonly startMs?: number;
  readonly lossless?: boolean;
}

/** A connection on the virtual network, driven as the client and the server drive theirs. */
export class End {
  readonly connection: Connection;
  readonly inbox: Inbox;
  readonly received: Delivery[] = [];
  readonly events: ConnectionEvent[] = [];
  /** False leaves messages in the inbox, like a game that has stopped dispatching. */
  dispatching = true;
  readsEvents = true;
  onMessage: (id: number, bytes: Uint8Array) => void = (id, bytes) => {
    this.received.push({ id, bytes: bytes.slice(), atMs: this.#network.nowMs });
  };
  readonly #network: VirtualNetwork;
  readonly #pool: BufferPool;
  #wakeAtMs = Infinity;

  constructor(side: Side, network: VirtualNetwork, pool: BufferPool, options: PairOptions) {
    const counters = new Counters();
    this.#network = network;
    this.#pool = pool;
    this.inbox = new Inbox(pool, counters);
    const limits = { maxIncomingBytes: 16 << 20, maxBacklogBytes: 32 << 20, resumeWindowMs: 30_000 };
    const settings = { kernel: scalarKernel, fec: "adaptive" as const, ...limits, ...options };
    this.connection = new Connection({ ...settings, side, pool, counters, sink: this.inbox }, network.nowMs);
  }

  get stats(): ConnectionStats {
    return this.connection.stats(this.inbox.length);
  }

  send(lane: number, id: number, bytes: Uint8Array): boolean {
    const packet = this.#pool.acquire(bytes.length);
    packet.append(bytes, 0, bytes.length);
    const accepted = this.connection.send(lane, id, packet, this.#network.nowMs);
    this.#pool.release(packet);
    this.wake(this.#network.nowMs);
    return accepted;
  }

  receive(bytes: Uint8Array): void {
    this.connection.receive(bytes, 0, bytes.length, this.#network.nowMs);
    this.step();
  }

  /** Dispatches, flushes, and sets the timer. */
  step(): void {
    const { connection, inbox } = this;
    const { nowMs } = this.#network;
    while (this.dispatching && (inbox.length > 0 || connection.blocked)) {
      const message = inbox.shift(nowMs);
      if (!message) connection.read(nowMs);
      else {
        this.onMessage(message.id, message.subarray());
        this.#pool.release(message);
      }
    }
    connection.flush(nowMs);
    while (this.readsEvents && connection.hasEvents) this.events.push(connection.pollEvent() as ConnectionEvent);
    if (connection.deadlineMs <= nowMs) throw new Error("flush left its deadline in the past: a driver would spin");
    this.wake(connection.deadlineMs);
  }

  wake(atMs: number): void {
    if (atMs >= this.#wakeAtMs) return;
    this.#wakeAtMs = atMs;
    this.#network.at(atMs, () => {
      if (this.#wakeAtMs !== atMs) return;
      this.#wakeAtMs = Infinity;
      this.step();
    });
  }
}

/** A client and a server joined by one impaired link. */
export class Pair {
  readonly network: VirtualNetwork;
  readonly link: VirtualLink;
  readonly pool = new BufferPool();
  readonly client: End;
  readonly server: End;
  /** Sees each datagram as it is sent, and may return another, or undefined to drop it. */
  intercept: (bytes: Uint8Array, from: Side) => Uint8Array | undefined = (bytes) => bytes;
  #epoch = 0;

  /** With `shared`, the pair competes with another for that one's link. */
  constructor(options: PairOptions, shared?: Pick<Pair, "network" | "link">) {
    const { seed, startMs, lossless, fec, kernel, maxBacklogBytes, maxIncomingBytes, resumeWindowMs, ...rest } =
      options;
    this.network = shared?.network ?? new VirtualNetwork({ seed, startMs });
    this.link = shared?.link ?? this.network.link({ overheadBytes: DATAGRAM_OVERHEAD_BYTES, ...rest });
    this.client = new End("client", this.network, this.pool, options);
    this.server = new End("server", this.network, this.pool, options);
    this.relink(lossless);
  }

  /** Moves both ends to a new link. What is in flight on the old one is lost. */
  relink(lossless = false): void {
    const epoch = ++this.#epoch;
    for (const side of ["client", "server"] as const) {
      const [way, other] = side === "client" ? [this.link.up, this.server] : [this.link.down, this.client];
      const deliver = (bytes: Uint8Array): void => {
        if (epoch === this.#epoch) other.receive(bytes);
      };
      const send = (datagram: { subarray(): Uint8Array }): void => {
        const bytes = this.intercept(datagram.subarray(), side);
        if (bytes) way.send(bytes, deliver);
      };
      this[side].connection.attach(linkTo(send, lossless), this.network.nowMs, side === "client" ? epoch : -1);
      this[side].wake(this.network.nowMs);
    }
  }

  /** Calls `action` `count` times at a steady rate, from `afterMs` on. */
  every(hertz: number, count: number, action: (index: number) => void, afterMs = 0): void {
    const startMs = this.network.nowMs + afterMs;
    const tick = (index: number): void => {
      if (index >= count) return;
      this.network.at(startMs + (index * 1000) / hertz, () => {
        action(index);
        tick(index + 1);
      });
    };
    tick(0);
  }

  /** Ends both connections and returns how many buffers are still on loan. */
  dispose(): number {
    for (const { connection, inbox } of [this.client, this.server]) {
      connection.end({ code: "done", message: "" });
      connection.dispose();
      inbox.clear();
    }
    return this.pool.onLoan;
  }
}
