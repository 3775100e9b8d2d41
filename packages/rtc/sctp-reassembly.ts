import { BufferPool, type Packet } from "../bytes/index.ts";
import { type Drops, MAX_RECEIVED_MESSAGE_BYTES } from "./channel.ts";
import { DATA_BEGIN, DATA_END } from "./sctp-wire.ts";

/** Fragments held for one peer. DTLS itself discards a record that 64 others have overtaken. */
const SLOTS = 64;
const MASK = SLOTS - 1;

/** Holds every peer's fragments. */
export const fragmentPool = new BufferPool(1 << 20);

/**
 * Joins fragments, which have consecutive TSNs and come in any order. Chromium splits even small messages, to fill
 * its packets. A fragment of an incomplete message stays until a later one takes its slot.
 */
export class Reassembly {
  readonly #fragments = new Array<Packet | undefined>(SLOTS).fill(undefined);
  readonly #tsns = new Int32Array(SLOTS);
  readonly #flags = new Uint8Array(SLOTS);
  readonly #drops: Drops;

  constructor(drops: Drops) {
    this.#drops = drops;
  }

  /** Returns the message that this fragment completes, for the caller to release to `fragmentPool`. */
  add(tsn: number, flags: number, source: Packet, start: number, end: number): Packet | undefined {
    const slot = tsn & MASK;
    if (this.#fragments[slot]) this.#drops["sctp-incomplete"]++;
    this.#free(slot);
    this.#fragments[slot] = fragmentPool.copy(source, start, end);
    this.#tsns[slot] = tsn;
    this.#flags[slot] = flags;

    const before = this.#distanceToEdge(tsn, -1, DATA_BEGIN);
    const after = before < 0 ? -1 : this.#distanceToEdge(tsn, 1, DATA_END);
    if (after < 0) return undefined;

    const message = fragmentPool.acquire(MAX_RECEIVED_MESSAGE_BYTES);
    let fits = true;
    for (let offset = -before; offset <= after; offset++) {
      const fragment = this.#fragments[(tsn + offset) & MASK] as Packet;
      fits &&= message.size + fragment.size <= MAX_RECEIVED_MESSAGE_BYTES;
      if (fits) message.appendPacket(fragment, fragment.start, fragment.end);
      this.#free((tsn + offset) & MASK);
    }
    if (fits) return message;
    this.#drops["sctp-oversize"]++;
    fragmentPool.release(message);
    return undefined;
  }

  clear(): void {
    for (let slot = 0; slot < SLOTS; slot++) this.#free(slot);
  }

  /** How many fragments away the one with the `edge` flag is, or -1 if one on the way is missing. */
  #distanceToEdge(tsn: number, step: number, edge: number): number {
    for (let distance = 0; ; distance++) {
      const wanted = (tsn + step * distance) | 0;
      const slot = wanted & MASK;
      if (!this.#fragments[slot] || this.#tsns[slot] !== wanted) return -1;
      if (this.#flags[slot] & edge) return distance;
    }
  }

  #free(slot: number): void {
    const fragment = this.#fragments[slot];
    if (fragment) fragmentPool.release(fragment);
    this.#fragments[slot] = undefined;
  }
}
