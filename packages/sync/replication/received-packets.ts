import type { Packet } from "../../bytes/index.ts";
import { appendVarint } from "../schema/varint.ts";
import { ACKNOWLEDGE, MAX_BITMAP_BYTES } from "./format.ts";

const WINDOW = 8 * MAX_BITMAP_BYTES;
/** Each packet is acknowledged in this many answers, so that it takes as many losses in a row to send it again. */
const REPEATS = 8;
const MIN_BITMAP_BYTES = 2;

/** Which of the latest packets of an epoch have arrived. */
export class ReceivedPackets {
  readonly #arrived = new Uint8Array(WINDOW);
  /** The newest sequence in each of the last answers. */
  readonly #answered = new Float64Array(REPEATS);
  #answers = 0;
  #newest = 0;

  /** False for one that has arrived before, or is too old to be acknowledged. */
  isNew(sequence: number): boolean {
    return sequence > this.#newest || (sequence > this.#newest - WINDOW && this.#arrived[sequence % WINDOW] === 0);
  }

  add(sequence: number): void {
    for (let missed = Math.max(this.#newest + 1, sequence - WINDOW); missed < sequence; missed++) {
      this.#arrived[missed % WINDOW] = 0;
    }
    this.#arrived[sequence % WINDOW] = 1;
    this.#newest = Math.max(this.#newest, sequence);
  }

  /** Appends an answer's newest sequence and bitmap. */
  write(packet: Packet): void {
    const newest = this.#newest;
    const slot = this.#answers++ % REPEATS;
    const size = Math.max(MIN_BITMAP_BYTES, Math.min(MAX_BITMAP_BYTES, Math.ceil((newest - this.#answered[slot]) / 8)));
    this.#answered[slot] = newest;
    appendVarint(packet, newest * 4 + ACKNOWLEDGE);
    appendVarint(packet, size);
    for (let age = 1; age <= 8 * size; ) {
      let byte = 0;
      for (let bit = 0; bit < 8; bit++, age++) {
        if (age < newest && age < WINDOW) byte |= this.#arrived[(newest - age) % WINDOW] << bit;
      }
      packet.appendU8(byte);
    }
  }
}
