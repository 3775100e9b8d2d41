import type { SentPacket } from "../payload-handler.ts";

/**
 * - `steady`: no bottleneck is known, and the budget is far above what the game sends.
 * - `draining`: a queue has built up, and the budget is under the link's capacity until it is gone.
 * - `probing`: the budget is over the last known capacity, and rises until a queue shows again.
 */
export type Phase = "steady" | "draining" | "probing";

/** Running totals of wire bytes on one link. */
export interface ByteTotals {
  readonly sentBytes: number;
  /** Those known to have crossed the network. */
  readonly deliveredBytes: number;
}

/** Sets the one rate that data, repair and resends share. It is told of acknowledgements and losses, and sends nothing. */
export interface CongestionController {
  readonly phase: Phase;
  /** Wire bytes per millisecond: 125 is 1 Mbit/s. */
  readonly rate: number;
  /** What the link carries, in the same unit. While steady, it is only the most that it has lately been given. */
  readonly capacity: number;
  /** Bulk traffic waits while this many bytes are in flight. */
  readonly windowBytes: number;
  /** Set by the sender when the window or the rate held something back. */
  heldBack: boolean;
  /** `newest` has just been acknowledged, and its delay measured. */
  acknowledged(newest: SentPacket, rttMs: number, nowMs: number): void;
  /** A datagram has been acknowledged or given up. These calls come in sending order. */
  settled(sent: SentPacket, lost: boolean, nowMs: number): void;
}
