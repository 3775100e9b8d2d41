import type { StateCodec } from "../schema/transcoder.ts";
import { type Cursor, MAX_COUNT, unzigzag } from "../schema/varint.ts";
import { MAX_INPUTS, MAX_OVERDUE_INPUTS } from "./input-format.ts";
import { InputQueue, type QueuedInput } from "./input-queue.ts";

/** The claims of the packet being read: for each an input's number and an id. */
const claims: number[] = [];

/**
 * The server's end of inputs that are each for one tick. A scene does not wait for a late input, so delaying all later
 * ones, as `InputBuffer` does, would shift the player against everything that it predicts. Here only the late one is late.
 */
export class PinnedInputs<Input extends object> {
  readonly #queue: InputQueue<Input>;
  /** An input's tick less its number. */
  #offset = 0;
  /** Ticks that have passed, less inputs applied. It is never negative, which is why haste gains nothing. */
  #credit = MAX_OVERDUE_INPUTS;

  constructor(input: StateCodec<Input>) {
    this.#queue = new InputQueue(input);
  }

  get received(): number {
    return this.#queue.received;
  }

  get applied(): number {
    return this.#queue.applied;
  }

  /** Reads an answer from its pin on. False if it is malformed or part of a flood. */
  receive(cursor: Cursor): boolean {
    const queue = this.#queue;
    const { received } = queue;
    const offset = unzigzag(cursor.varint(2 * MAX_COUNT));
    const count = 2 * cursor.varint(MAX_INPUTS);
    for (let at = 0; at < count; at++) claims[at] = cursor.varint(MAX_COUNT);
    const sound = !cursor.failed && queue.receive(cursor.rest());
    // A packet with nothing new may have been overtaken.
    if (queue.received === received) return sound;
    this.#offset = offset;
    for (let at = 0; at < count; at += 2) {
      const index = queue.length - 1 - (queue.received - claims[at]);
      const waiting = index >= 0 ? queue.at(index) : undefined;
      if (waiting?.sequence === claims[at]) waiting.claim = claims[at + 1];
    }
    return sound;
  }

  /** Call once a tick. It applies every input that is due, or the newest of them if the player has no credit for all. */
  tick(tick: number, apply: (input: Input, viewTick: number, claim: number) => void): void {
    const queue = this.#queue;
    this.#credit = Math.min(MAX_OVERDUE_INPUTS, this.#credit + 1);
    queue.taken = 0;
    let due = 0;
    while ((queue.at(due)?.sequence ?? Infinity) + this.#offset <= tick) due++;
    for (; due > 0; due--) {
      const { input, viewTick, claim } = queue.shift() as QueuedInput<Input>;
      if (due > this.#credit) continue;
      this.#credit--;
      apply(input, viewTick, claim);
    }
  }
}
