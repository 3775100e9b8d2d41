import { type BufferPool, checkInteger, MAX_TIMER_MS, type Packet, TautlineError } from "../../bytes/index.ts";
import {
  type Coder,
  decodeJson,
  type MessageType,
  REPLY_HEADER_BYTES,
  type Runtime,
  toRefusal,
} from "../../core/index.ts";
import { startTimeout } from "../session/timeout.ts";

export interface RequestOptions {
  /** Rejects with `request-timeout` after this long. The server may still act on the request. Default: 10,000. */
  readonly timeoutMs?: number;
  /** Rejects with the signal's reason. The server may still act on the request. */
  readonly signal?: AbortSignal;
}

type CountReceived = (request: MessageType, replyBytes: number) => void;

interface Pending {
  readonly type: MessageType;
  settle(error: unknown, reply?: unknown): void;
}

/** The requests that await a reply. Each one's timeout bounds them. */
export class Requests {
  readonly #pending = new Map<number, Pending>();
  readonly #runtime: Runtime;
  readonly #countReceived: CountReceived;
  #nextCall = 0;

  constructor(runtime: Runtime, countReceived: CountReceived) {
    this.#runtime = runtime;
    this.#countReceived = countReceived;
  }

  /** `send` sends the request under the call number that it is given. What it throws becomes the rejection. */
  start(
    type: MessageType,
    { timeoutMs = 10_000, signal }: RequestOptions,
    send: (call: number) => void,
  ): Promise<unknown> {
    return new Promise((resolve, reject) => {
      checkInteger("timeoutMs", timeoutMs, 1, MAX_TIMER_MS);
      signal?.throwIfAborted();
      const call = this.#nextCall++ >>> 0;
      send(call);
      const settle = (error: unknown, reply?: unknown): void => {
        this.#pending.delete(call);
        cancelTimeout();
        signal?.removeEventListener("abort", abort);
        if (error === undefined) resolve(reply);
        else reject(error);
      };
      const abort = (): void => settle(signal?.reason);
      const late = (): void =>
        settle(new TautlineError("request-timeout", `No reply to "${type.name}" in ${timeoutMs} ms`));
      const cancelTimeout = startTimeout(this.#runtime, late, timeoutMs);
      signal?.addEventListener("abort", abort);
      this.#pending.set(call, { type, settle });
    });
  }

  /** Takes a reply, and gives it back to the pool. */
  receive(reply: Packet, pool: BufferPool): void {
    this.#settle(reply);
    pool.release(reply);
  }

  #settle(reply: Packet): void {
    const pending = reply.size >= REPLY_HEADER_BYTES && this.#pending.get(reply.view.getUint32(reply.start, true));
    if (!pending) return;
    reply.start += REPLY_HEADER_BYTES;
    this.#countReceived(pending.type, reply.size);
    if (reply.bytes[reply.start - 1] !== 0) {
      pending.settle(toRefusal(decodeJson(reply.subarray())));
      return;
    }
    try {
      pending.settle(undefined, (pending.type.replyCoder as Coder).decode(reply, false));
    } catch (cause) {
      pending.settle(new TautlineError("bad-reply", "The reply does not decode: check both ends' protocol", { cause }));
    }
  }

  failAll(error: Error): void {
    for (const pending of this.#pending.values()) pending.settle(error);
  }
}
