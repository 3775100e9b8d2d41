import { FRAME_HEADER_BYTES, FrameReader } from "../bytes/index.ts";
import type { GatewaySettings } from "./options.ts";

/** How one backend connection's bytes stand for messages. Ids are the client's. */
export interface Framing {
  /** True if the bytes so far stop inside a message. */
  readonly midMessage: boolean;
  /** What to write for a player's message, or undefined if the backend has no way to take that id. */
  wrap(id: number, payload: Uint8Array): Buffer | undefined;
  /** Passes on each message that `chunk` completes. Returns what is wrong, if it meets an impossible size. */
  unwrap(chunk: Buffer, onMessage: (id: number, payload: Uint8Array) => void): string | undefined;
}

/** What the reader takes at a time, beyond a frame's worth. */
const READ_BYTES = 16_384;

export function framingFor(settings: GatewaySettings): Framing {
  const { messageId } = settings.kcp;
  return messageId === undefined ? new Frames(settings) : new WholeMessages(messageId, settings.maxPayloadToPlayer);
}

/** `| size u16 | id u16 | payload |`, cut anywhere. That goes for KCP messages too: kcp-go splits long writes. */
class Frames implements Framing {
  readonly #settings: GatewaySettings;
  readonly #maxFrameBytes: number;
  readonly #reader: FrameReader;

  constructor(settings: GatewaySettings) {
    this.#settings = settings;
    this.#maxFrameBytes = FRAME_HEADER_BYTES + settings.maxPayloadToPlayer;
    this.#reader = new FrameReader(this.#maxFrameBytes, READ_BYTES);
  }

  get midMessage(): boolean {
    return this.#reader.buffer.size > 0;
  }

  wrap(id: number, payload: Uint8Array): Buffer {
    // A socket keeps what it is given until it has been sent, so this cannot be a pooled packet.
    const frame = Buffer.allocUnsafe(FRAME_HEADER_BYTES + payload.length);
    frame.writeUInt16LE(frame.length, 0);
    frame.writeUInt16LE(this.#settings.backendIds.get(id) ?? id, 2);
    frame.set(payload, FRAME_HEADER_BYTES);
    return frame;
  }

  unwrap(chunk: Buffer, onMessage: (id: number, payload: Uint8Array) => void): string | undefined {
    const reader = this.#reader;
    const { clientIds } = this.#settings;
    for (let at = 0; at < chunk.length && reader.badSize < 0; ) {
      at += reader.write(chunk, at, chunk.length);
      while (reader.next()) {
        onMessage(clientIds.get(reader.id) ?? reader.id, reader.buffer.bytes.subarray(reader.start, reader.end));
      }
    }
    if (reader.badSize < 0) return undefined;
    return `a frame size of ${reader.badSize}, outside ${FRAME_HEADER_BYTES} to ${this.#maxFrameBytes}`;
  }
}

/** Each KCP message is one message with a fixed id, and nothing is added or taken off. */
class WholeMessages implements Framing {
  readonly midMessage = false;
  readonly #id: number;
  readonly #maxBytes: number;

  constructor(id: number, maxBytes: number) {
    this.#id = id;
    this.#maxBytes = maxBytes;
  }

  wrap(id: number, payload: Uint8Array): Buffer | undefined {
    return id === this.#id ? Buffer.from(payload) : undefined;
  }

  unwrap(chunk: Buffer, onMessage: (id: number, payload: Uint8Array) => void): string | undefined {
    if (chunk.length > this.#maxBytes) return `a message of ${chunk.length} B, over ${this.#maxBytes}`;
    onMessage(this.#id, chunk);
    return undefined;
  }
}
