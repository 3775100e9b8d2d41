import type { BufferPool, Packet } from "../../bytes/index.ts";
import type { Kernel } from "../../fec/index.ts";
import type { Counters } from "../stats.ts";
import type { Cargo } from "./cargo.ts";

/** One way to reach the other end: a DataChannel, a WebSocket or a simulated wire. */
export interface Link {
  /** True if the link loses nothing while it lives, so that repair and timed resends would be waste. */
  readonly lossless: boolean;
  /** Sends a datagram and keeps no reference to it. It may use `LINK_HEADROOM_BYTES` in front of it. */
  send(datagram: Packet): void;
}

/** What every path of a connection shares. */
export interface PathContext {
  readonly pool: BufferPool;
  readonly kernel: Kernel;
  readonly counters: Counters;
  readonly cargo: Cargo;
}
