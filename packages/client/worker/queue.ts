/** How messages cross between the page and the Worker: rings in shared memory, or transferred batches. */
export type QueueKind = "ring" | "batches";

/** The most that is on its way between the threads in one direction. */
export const QUEUE_BYTES = 1 << 20;
/** Every span starts and ends on a multiple of this, so a message's header is never split. */
export const ALIGN_BYTES = 16;

/** One end of a byte stream, seen one contiguous piece at a time. The user writes or reads from `at` on, and moves `at`. */
export interface Span {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  at: number;
  readonly end: number;
  /** Finds the next piece. False if there is no room, or nothing to read. */
  open(): boolean;
  /** Hands everything before `at` to the other end. */
  commit(): void;
}

/** One thread's end of two bounded byte streams, one each way. */
export interface Queue {
  readonly kind: QueueKind;
  readonly outgoing: Span;
  readonly incoming: Span;
  /** True if the other thread is known to have nothing more for this one. */
  readonly caughtUp: boolean;
  /**
   * Ends a run of writes or reads. Without `wake`, the other thread may be left to find the writes by polling.
   * `waiting` says that more is to be written once there is room.
   */
  flush(wake: boolean, waiting: boolean): void;
  /** True if the other thread has been reading by itself since the last call, and so needs no waking. */
  isPolled(): boolean;
  /** Takes what the other end posted. Afterwards there may be more to read, or more room. */
  receive(data: unknown): void;
}

/** `postMessage` to the other thread. */
export type Post = (data: unknown, transfer: ArrayBuffer[]) => void;
