import { BufferPool } from "../../bytes/index.ts";
import { type Conditions, type VirtualLink, VirtualNetwork, type Way } from "../../netsim/index.ts";
import { Kcp } from "../kcp.ts";
import type { KcpOptions } from "../options.ts";

export interface PairOptions {
  seed?: number;
  startMs?: number;
  link?: Conditions;
  kcp?: Partial<KcpOptions>;
}

/** One end on a virtual network. It is flushed at its deadline and at no other time. */
export class End {
  readonly kcp: Kcp;
  readonly received: Uint8Array[] = [];
  /** When each datagram left, lost or not. */
  readonly sentAtMs: number[] = [];
  reading = true;
  /** Sees each datagram that leaves, and returns what to send in its place, if anything. */
  tamper: (datagram: Uint8Array, index: number) => Uint8Array | undefined = (datagram) => datagram;
  readonly #net: VirtualNetwork;
  #wakeAtMs = Infinity;

  constructor(net: VirtualNetwork, way: Way, pool: BufferPool, options: PairOptions, peer: () => End) {
    this.#net = net;
    const output = (datagram: Uint8Array): void => {
      const sent = this.tamper(datagram, this.sentAtMs.push(net.nowMs) - 1);
      if (sent) way.send(sent, (bytes) => peer().input(bytes));
    };
    this.kcp = new Kcp({ conv: 7, output, ...options.kcp }, pool);
  }

  send(...messages: Uint8Array[]): void {
    for (const message of messages) this.kcp.send(message);
    this.poll();
  }

  input(datagram: Uint8Array): void {
    this.kcp.input(datagram, this.#net.nowMs);
    this.poll();
  }

  poll(): void {
    while (this.reading && this.kcp.nextMessageBytes >= 0) this.received.push(this.kcp.receive() as Uint8Array);
    const { deadlineMs } = this.kcp;
    if (deadlineMs >= this.#wakeAtMs) return;
    this.#wakeAtMs = deadlineMs;
    this.#net.at(Math.max(deadlineMs, this.#net.nowMs), () => {
      if (this.#wakeAtMs !== deadlineMs) return;
      this.#wakeAtMs = Infinity;
      this.kcp.flush(this.#net.nowMs);
      this.poll();
    });
  }
}

export function pair(options: PairOptions = {}): {
  net: VirtualNetwork;
  link: VirtualLink;
  pool: BufferPool;
  a: End;
  b: End;
} {
  const net = new VirtualNetwork({ seed: options.seed ?? 1, startMs: options.startMs });
  const link = net.link({ rttMs: 100, ...options.link });
  const pool = new BufferPool();
  const a: End = new End(net, link.up, pool, options, () => b);
  const b: End = new End(net, link.down, pool, options, () => a);
  return { net, link, pool, a, b };
}
