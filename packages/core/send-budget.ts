import type { Connection } from "./connection.ts";

/** What a link can take in the next span of time, for a sender that always has more. Sizes are on the wire. */
export interface SendBudget {
  /** What the rate allows in that span. */
  readonly rateBytes: number;
  /** While a queue is being drained, what the link carries in that span. Otherwise 0. */
  readonly bottleneckBytes: number;
  /** What may be added to the bytes in flight. Until the link has proved too small, only this keeps its queue short. */
  readonly windowBytes: number;
  /** What was given to the `unreliable` lane before, and has not left. */
  readonly queuedBytes: number;
  /** Set `heldBack` after sending less than there was, so that congestion control heeds even a short queue. */
  readonly congestion: { heldBack: boolean };
}

/** While no bottleneck is known, this much of the window is left unused. At 500 kbit/s it would be 80 ms more of queue. */
const SPARE_WINDOW_BYTES = 5000;

export function sendBudgetOf({ path, unreliableBytes }: Connection, spanMs: number): SendBudget {
  if (!path)
    return { rateBytes: 0, bottleneckBytes: 0, windowBytes: 0, queuedBytes: 0, congestion: { heldBack: false } };
  const { congestion, sentPackets } = path.builder.recovery;
  const spareBytes = congestion.phase === "steady" ? SPARE_WINDOW_BYTES : 0;
  return {
    rateBytes: path.blocked || path.stall.state === "down" ? 0 : congestion.rate * spanMs,
    bottleneckBytes: congestion.phase === "draining" ? congestion.capacity * spanMs : 0,
    // The window is sized for a sender that each acknowledgement wakes. This one comes back only after the span.
    windowBytes: congestion.windowBytes - spareBytes + congestion.capacity * spanMs - sentPackets.bytesInFlight,
    queuedBytes: unreliableBytes,
    congestion,
  };
}
