import type { Side } from "../index.ts";
import type { Pair } from "./pair.ts";
import { indexOf, payload } from "./payload.ts";

export interface FlowOptions {
  readonly from: Side;
  readonly lane: number;
  readonly id?: number;
  readonly hertz: number;
  readonly size: number;
  readonly seconds: number;
  /** Messages sent this early are left out of the delays. Default: 2000. */
  readonly warmUpMs?: number;
}

/** A steady stream of self-checking messages, and the one-way delay of each that arrives. */
export class Flow {
  readonly indexes: number[] = [];
  readonly delaysMs: number[] = [];
  readonly count: number;

  constructor(pair: Pair, { from, lane, id = 1, hertz, size, seconds, warmUpMs = 2000 }: FlowOptions) {
    const receiver = from === "client" ? pair.server : pair.client;
    // The two ends tick out of step, as they do in life.
    const offsetMs = from === "client" ? 5 : 0;
    const startMs = pair.network.nowMs + offsetMs;
    this.count = hertz * seconds;
    pair.every(hertz, this.count, (index) => pair[from].send(lane, id, payload(index, size)), offsetMs);
    const others = receiver.onMessage;
    receiver.onMessage = (messageId, bytes) => {
      if (messageId !== id) return others(messageId, bytes);
      const index = indexOf(bytes);
      this.indexes.push(index);
      const sentMs = (index * 1000) / hertz;
      if (sentMs >= warmUpMs) this.delaysMs.push(pair.network.nowMs - startMs - sentMs);
    };
  }

  get deliveredShare(): number {
    return this.indexes.length / this.count;
  }
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}
