import type { MessageType } from "./message-registry.ts";
import type { Stats } from "./stats.ts";

/** Payload bytes of each message type. The protocol fixes its size, so nothing that a peer sends can grow it. */
export class MessageCounters {
  /** By `MessageType.index`. */
  readonly totals: { sent: number; received: number }[];
  readonly #types: readonly MessageType[];

  constructor(types: readonly MessageType[]) {
    // A game's message may have the name of one of the SDK's. Then the two share their totals.
    const byName = Object.fromEntries(types.map(({ name }) => [name, { sent: 0, received: 0 }]));
    this.totals = types.map(({ name }) => byName[name]);
    this.#types = types;
  }

  /** Unlike assignment, `fromEntries` makes an ordinary property of any name, even `__proto__`. */
  snapshot(): Stats["bytesByMessage"] {
    return Object.fromEntries(this.#types.map(({ name, index }) => [name, { ...this.totals[index] }]));
  }
}
