import { type Packet, RingQueue } from "../../bytes/index.ts";
import { appendVarint, zigzag } from "../schema/varint.ts";
import { MAX_INPUTS, MAX_REPLAYED_INPUTS } from "./input-format.ts";

export interface PendingInput {
  readonly sequence: number;
  readonly input: object;
  readonly sentAtMs: number;
  /** True until the end of the frame that took it. Only then does it have effects, and spawn anything. */
  fresh: boolean;
  /** The id of what it has spawned, or 0. */
  claim: number;
}

const MAX_VARINT_BYTES = 8;
export const MAX_PIN_BYTES: number = 2 * MAX_VARINT_BYTES * (1 + MAX_INPUTS);

/** The client's newest pinned inputs, for replay. */
export class PendingInputs {
  /** An input's tick less its number. */
  offset = 0;
  readonly #inputs = new RingQueue<PendingInput>(MAX_REPLAYED_INPUTS);

  /** Numbers rise by one. */
  push(sequence: number, input: object, sentAtMs: number): void {
    if (this.#inputs.full) this.#inputs.shift();
    this.#inputs.push({ sequence, input, sentAtMs, fresh: true, claim: 0 });
  }

  get(sequence: number): PendingInput | undefined {
    return this.#inputs.at(sequence - (this.#inputs.at(0)?.sequence ?? 0));
  }

  endFrame(): void {
    const inputs = this.#inputs;
    for (let index = inputs.length - 1; inputs.at(index)?.fresh; index--)
      (inputs.at(index) as PendingInput).fresh = false;
  }

  /** Appends the offset, and the claims of the inputs after `received` that are still being sent. */
  appendPin(packet: Packet, received: number): void {
    const newest = this.#inputs.at(this.#inputs.length - 1)?.sequence ?? 0;
    const first = Math.max(received, newest - MAX_INPUTS) + 1;
    let count = 0;
    for (let sequence = first; sequence <= newest; sequence++) if (this.get(sequence)?.claim) count++;
    appendVarint(packet, zigzag(this.offset));
    appendVarint(packet, count);
    for (let sequence = first; count > 0 && sequence <= newest; sequence++) {
      const claim = this.get(sequence)?.claim;
      if (!claim) continue;
      appendVarint(packet, sequence);
      appendVarint(packet, claim);
    }
  }
}
