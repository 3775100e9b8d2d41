import { diff32, RingQueue } from "../bytes/index.ts";
import { MAX_FRAGMENTS } from "./format.ts";

/** A message that has filled the peer's receive window by itself, and is not whole yet. */
export interface BlockedMessage {
  /** The segments of the whole message. */
  readonly segments: number;
  /** How many of them the peer has room for. */
  readonly peerWindow: number;
  /** False if the peer's window may be larger than it has shown, and partly taken by messages that it has not read. */
  readonly certain: boolean;
}

/**
 * Notices a message that the peer cannot take. A stock receiver keeps fragments in its window until the last has come,
 * so a message of more segments than that window closes it for good. Ours takes such a message, so size alone proves
 * nothing, and when its reader pauses it closes its window in the same place. What tells them apart is the segment
 * at `una`: a full stock receiver acknowledges it and leaves `una` where it is, which ours never does.
 */
export class BlockedWatch {
  blocked: BlockedMessage | undefined;
  /** True while the peer's window is closed and one unfinished message could be all that fills it. */
  suspect = false;
  /** The first sequence number and the segment count of each fragmented message. The backlog bounds them. */
  readonly #firsts = new RingQueue<number>(Infinity);
  readonly #counts = new RingQueue<number>(Infinity);
  #una: number;
  /** Segments that the peer has taken in order. Unlike `una`, it does not wrap. */
  #taken = 0;
  /** A peer advertises its window less what it has not read, so its size is known only between two bounds. */
  #windowAtLeast = 0;
  #windowAtMost = Infinity;

  constructor(firstSequence: number) {
    this.#una = firstSequence | 0;
  }

  /** Takes note of a fragmented message as it is queued. */
  add(firstSequence: number, segments: number): void {
    this.#firsts.push(firstSequence | 0);
    this.#counts.push(segments);
  }

  /** Takes the peer's newest `una` and window. `acknowledged` is where its unbroken run of acknowledgements ends. */
  observe(una: number, window: number, acknowledged: number): void {
    this.#taken += diff32(una, this.#una);
    this.#una = una;
    // A peer that acknowledges further past `una` than this has room for any message.
    this.#forgetBefore(diff32(acknowledged, una) > MAX_FRAGMENTS ? (acknowledged - MAX_FRAGMENTS) | 0 : una);
    const held = Math.max(0, diff32(una, this.#firsts.at(0) ?? una));
    this.#windowAtLeast = Math.max(this.#windowAtLeast, window);
    // The peer has enlarged its window, as a kcp-go server does once it has accepted a session.
    if (window + held > this.#windowAtMost) this.#windowAtMost = Infinity;
    this.#windowAtMost = Math.min(this.#windowAtMost, window + this.#taken);
    this.suspect = window === 0 && held > 0 && held >= this.#windowAtLeast;
    if (this.suspect && diff32(acknowledged, una) > 0) {
      const segments = this.#counts.at(0) as number;
      this.blocked = { segments, peerWindow: held, certain: segments > this.#windowAtMost };
    } else {
      this.blocked = undefined;
    }
  }

  #forgetBefore(sequence: number): void {
    while (
      this.#firsts.length > 0 &&
      diff32(sequence, this.#firsts.at(0) as number) >= (this.#counts.at(0) as number)
    ) {
      this.#firsts.shift();
      this.#counts.shift();
    }
  }
}
