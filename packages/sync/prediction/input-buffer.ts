import { MAX_CATCH_UP_MS } from "../../core/index.ts";
import type { StateCodec } from "../schema/transcoder.ts";
import { MAX_INPUTS } from "./input-format.ts";
import { InputQueue } from "./input-queue.ts";

/** An input that was spare for this many ticks on end is not needed against jitter. */
const REVIEW_TICKS = 120;
/** A deeper buffer is a backlog, and is worked off without waiting for a review. */
const MAX_DEPTH = 10;
/** A backlog is worked off by one extra input in this many ticks, so nobody is ever more than a tenth too fast. */
const TICKS_PER_EXTRA = 10;
/** At that pace a longer backlog would delay a player for many seconds. It is dropped, which costs one correction. */
const MAX_BACKLOG = 20;
/** The most missed ticks that a player may make up for, with its head start. */
const MAX_CREDIT = MAX_BACKLOG + MAX_DEPTH;
/** Neither end's ticks are in step with a stall, so it may span one more of each. */
const STALL_MARGIN_TICKS = 2;

/**
 * The server's end of one player's inputs. A late input makes the player wait a tick, which leaves the buffer one
 * deeper; depth that goes unused is worked off again. Inputs are never invented, so the client's prediction holds.
 */
export class InputBuffer<Input extends object> {
  readonly #queue: InputQueue<Input>;
  /** More new inputs than this, beyond the ticks that have passed, show that the server has skipped ticks. */
  #maxBurst = Infinity;
  #ticksSinceInput = 0;
  /**
   * Ticks that have passed, less inputs applied. It is never negative, which is why haste gains nothing. It starts
   * above 0 because a new client's clock runs a little fast while it settles.
   */
  #credit = MAX_DEPTH;
  #ticksToReview = REVIEW_TICKS;
  #leastDepth = MAX_INPUTS;
  #spare = 0;
  #ticksToExtra = 0;

  constructor(input: StateCodec<Input>) {
    this.#queue = new InputQueue(input);
  }

  /** @internal One that knows the length of a tick, and so can tell when its room has stalled. */
  static forRoom<Input extends object>(input: StateCodec<Input>, tickMs: number): InputBuffer<Input> {
    const buffer = new InputBuffer<Input>(input);
    buffer.#maxBurst = MAX_CATCH_UP_MS / tickMs + STALL_MARGIN_TICKS;
    return buffer;
  }

  /** The number of the newest input that has arrived, for the sender's `acknowledge`. */
  get received(): number {
    return this.#queue.received;
  }

  /** The number of the newest input that has been applied or passed over, for the predictor's `reconcile`. */
  get applied(): number {
    return this.#queue.applied;
  }

  /** How many inputs wait. */
  get depth(): number {
    return this.#queue.length;
  }

  /** Takes a sender's packet. Returns false if it is malformed or part of a flood. */
  receive(bytes: Uint8Array): boolean {
    return this.#queue.receive(bytes);
  }

  /** Call once a tick. `apply` usually runs once; not at all if the input is late; and now and then twice, to catch up. */
  tick(apply: (input: Input, viewTick: number) => void): void {
    this.#credit = Math.min(MAX_CREDIT, this.#credit + 1);
    // Inputs for ticks that will never run would delay every later one by the length of the stall.
    const stalled = this.#queue.taken - this.#ticksSinceInput > this.#maxBurst;
    this.#ticksSinceInput = this.#queue.taken > 0 ? 0 : this.#ticksSinceInput + 1;
    this.#queue.taken = 0;
    if (this.#ticksToExtra > 0) this.#ticksToExtra--;
    if (stalled || this.depth > MAX_BACKLOG) while (this.depth > 1) this.#queue.shift();
    this.#applyNext(apply);
    const { depth } = this;
    this.#leastDepth = Math.min(this.#leastDepth, depth);
    if (--this.#ticksToReview <= 0) {
      this.#spare = this.#leastDepth;
      this.#leastDepth = MAX_INPUTS;
      this.#ticksToReview = REVIEW_TICKS;
    }
    this.#spare = Math.min(depth, Math.max(this.#spare, depth - MAX_DEPTH));
    if (this.#spare === 0) return;
    if (this.#credit === 0) {
      this.#spare--;
      this.#queue.shift();
    } else if (this.#ticksToExtra === 0) {
      this.#spare--;
      this.#ticksToExtra = TICKS_PER_EXTRA;
      this.#applyNext(apply);
    }
  }

  #applyNext(apply: (input: Input, viewTick: number) => void): void {
    const next = this.#queue.shift();
    if (!next) return;
    this.#credit--;
    apply(next.input, next.viewTick);
  }
}
