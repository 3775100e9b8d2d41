import { RingQueue } from "../../bytes/index.ts";
import { hasSchema } from "../schema/message-shape.ts";
import { MAX_INPUT_BYTES, type StateCodec, Transcoder } from "../schema/transcoder.ts";
import { Cursor, MAX_COUNT, unzigzag } from "../schema/varint.ts";
import { MAX_INPUTS, VIEW_STEPS_PER_TICK, zeroNonFinite } from "./input-format.ts";

export interface QueuedInput<Input> {
  readonly sequence: number;
  readonly input: Input;
  readonly viewTick: number;
  /** The id that the player has given to what it expects this input to spawn, or 0. */
  claim: number;
}

const cursor = /* @__PURE__ */ new Cursor();
/** By protobuf type, for all players. With any other codec one player's input could set the defaults of the others'. */
const transcoders = new WeakMap<object, unknown>();

/** One player's inputs that have arrived and wait, each once and in order. Its owner decides when they are applied. */
export class InputQueue<Input extends object> {
  /** The numbers of the newest input that has arrived, and of the newest that has left the queue. */
  received = 0;
  applied = 0;
  /** New inputs since its owner last set this to 0, which it does each tick. Too many are a flood. */
  taken = 0;
  readonly #transcoder: Transcoder<Input>;
  readonly #waiting = new RingQueue<QueuedInput<Input>>(MAX_INPUTS);

  constructor(input: StateCodec<Input>) {
    this.#transcoder = (transcoders.get(input) as Transcoder<Input>) ?? new Transcoder("input", input, MAX_INPUT_BYTES);
    if (hasSchema(input)) transcoders.set(input, this.#transcoder);
  }

  get length(): number {
    return this.#waiting.length;
  }

  at(index: number): QueuedInput<Input> | undefined {
    return this.#waiting.at(index);
  }

  /** Takes a sender's packet. Returns false if it is malformed or part of a flood. */
  receive(bytes: Uint8Array): boolean {
    const first = cursor.reset(bytes).varint(MAX_COUNT - MAX_INPUTS);
    let view = 0;
    let start = -1;
    let end = -1;
    for (let sequence = first; cursor.more; sequence++) {
      view += unzigzag(cursor.varint(2 * MAX_COUNT * VIEW_STEPS_PER_TICK));
      const size = cursor.varint(MAX_INPUT_BYTES + 1) - 1;
      if (size >= 0) {
        start = cursor.skip(size);
        end = cursor.at;
      }
      if (cursor.failed || start < 0 || sequence - first >= MAX_INPUTS) return false;
      if (sequence <= this.received) continue;
      const input = ++this.taken <= 2 * MAX_INPUTS && this.#transcoder.tryDecode(bytes, start, end);
      if (!input) return false;
      if (this.#waiting.full) this.shift();
      this.#waiting.push({ sequence, input: zeroNonFinite(input), viewTick: view / VIEW_STEPS_PER_TICK, claim: 0 });
      this.received = sequence;
    }
    return !cursor.failed;
  }

  shift(): QueuedInput<Input> | undefined {
    const next = this.#waiting.shift();
    if (next) this.applied = next.sequence;
    return next;
  }
}
