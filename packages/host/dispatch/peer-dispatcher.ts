import { type BufferPool, type Packet, TautlineError } from "../../bytes/index.ts";
import { callSafely, closeReason, Dispatcher, FIRST_SDK_ID, REQUEST_HEADER_BYTES } from "../../core/index.ts";
import type { Peer } from "../rooms/room.ts";
import { answer, type ReplyParts } from "./replies.ts";

type RawHandler = (id: number, payload: Uint8Array, peer: Peer) => unknown;

/** Takes each of a peer's messages to its room's handler, the server's, or the raw one. */
export class PeerDispatcher {
  readonly dispatcher: Dispatcher<Peer>;
  readonly #pool: BufferPool;
  readonly #maxBytes: number;
  #raw: RawHandler | undefined;

  constructor(parts: ReplyParts) {
    const { registry, pool, settings, reporter } = parts;
    this.#pool = pool;
    this.#maxBytes = settings.limits.clientMessageBytes + REQUEST_HEADER_BYTES;
    this.dispatcher = new Dispatcher<Peer>(registry, {
      pool,
      report: reporter.report,
      log: settings.logger,
      countReceived: (type, payloadBytes, peer) => peer.session.countReceived(type, payloadBytes),
      answer: (type, request, handler, peer) => answer(parts, type, request, handler, peer),
      unknown: (packet, peer) => {
        const report = (error: unknown): void => reporter.report(error, peer);
        callSafely(report, () => this.#raw?.(packet.id, packet.subarray(), peer));
        return this.#raw !== undefined;
      },
    });
  }

  /** Returns a function that removes the handler. */
  handleRaw(handler: RawHandler): () => void {
    if (this.#raw) throw new TautlineError("duplicate-handler", "There is a raw handler already: remove it first");
    this.#raw = handler;
    return () => {
      if (this.#raw === handler) this.#raw = undefined;
    };
  }

  /** Takes over the loan of the message. */
  readonly handle = (message: Packet, peer: Peer): void => {
    const { session } = peer;
    // The connection lets larger messages through, for the SDK's own.
    if (message.id < FIRST_SDK_ID && message.size > this.#maxBytes) {
      this.#pool.release(message);
      session.close(closeReason("message-too-large", "a message is over limits.clientMessageBytes"), true);
      return;
    }
    peer.handled++;
    this.dispatcher.dispatch(message, peer, session.counters, session.inbox.roomOf(message, peer.joined?.table));
  };
}
