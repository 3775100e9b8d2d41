import type { BufferPool, Packet } from "../../bytes/index.ts";
import { bytes, Coder, type MessageRegistry, type MessageType } from "../../core/index.ts";
import type { PeerSession } from "../sessions/session.ts";

const rawCoder = new Coder("raw message", bytes);

interface Recipient {
  readonly session: PeerSession;
}

/** Encodes the server's messages and hands them to sessions. */
export class MessageSender {
  readonly registry: MessageRegistry;
  readonly #pool: BufferPool;
  readonly #maxBytes: number;

  constructor(registry: MessageRegistry, pool: BufferPool, maxBytes: number) {
    this.registry = registry;
    this.#pool = pool;
    this.#maxBytes = maxBytes;
  }

  send(session: PeerSession, type: MessageType, message: unknown, lane: number = type.lane): boolean {
    return this.#sendAndRelease(session, lane, type.id, type.encode(message, this.#pool, this.#maxBytes), type);
  }

  sendRaw(session: PeerSession, id: number, payload: Uint8Array): boolean {
    const packet = rawCoder.encode(payload, this.#pool, 0, this.#maxBytes);
    return this.#sendAndRelease(session, 0, id, packet, this.registry.typeOf(id));
  }

  /** Encodes once, whatever the number of peers. */
  broadcast(peers: Iterable<Recipient>, type: MessageType, message: unknown, except?: Recipient): void {
    const packet = type.encode(message, this.#pool, this.#maxBytes);
    for (const peer of peers) if (peer !== except) peer.session.send(type.lane, type.id, packet, type);
    this.#pool.release(packet);
  }

  #sendAndRelease(session: PeerSession, lane: number, id: number, packet: Packet, type?: MessageType): boolean {
    const accepted = session.send(lane, id, packet, type);
    this.#pool.release(packet);
    return accepted;
  }
}
