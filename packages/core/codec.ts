import { type BufferPool, describe, type Packet, TautlineError } from "../bytes/index.ts";
import { copyToScratch, createWriter, type Writer, writesInPlace } from "./protobuf.ts";

/** A protobufjs static class or reflection type, or anything else that turns messages into bytes and back. */
export interface Codec<Sent = unknown, Received = Sent> {
  encode(message: Sent): Uint8Array | { finish(): Uint8Array };
  decode(bytes: Uint8Array): Received;
  /**
   * @internal Describes the schema to the netcode kit: an object with every field, as 0 if it is a number and otherwise
   * null, except that each message along `path` is outlined too. Undefined if the schema does not say what lies there.
   */
  outline?(path: readonly string[]): object | undefined;
}

/** Raw bytes. A handler gets a view of a pooled buffer, which is valid until the handler returns. */
export const bytes: Codec<Uint8Array> = { encode: (message) => message, decode: (view) => view };

/** A Writer that has grown past this is not kept. */
const MAX_KEPT_WRITER_BYTES = 65_536;
/** A Node Buffer's own `slice` does not copy. */
const copyOf = Uint8Array.prototype.slice;

/** Runs a codec between messages and pooled packets, with as little garbage as that codec allows. */
export class Coder {
  readonly #name: string;
  readonly #codec: Codec;
  /** True for a class or a reflection type. If its `encode` turns out to return a Writer, it is protobufjs's. */
  readonly #mayBeProtobuf: boolean;
  /** True for protobufjs's own `decode(reader, length)`, which never keeps the view that it is given. */
  readonly #decodesFromScratch: boolean;
  /** Set once the codec has returned a Writer: an empty one, from which more are made. */
  #sampleWriter: Writer | undefined;
  #idleWriter: Writer | undefined;
  #writesInPlace = false;

  constructor(name: string, codec: Codec) {
    const isReflected = "fieldsArray" in codec;
    this.#name = name;
    this.#codec = codec;
    this.#mayBeProtobuf = isReflected || typeof codec === "function";
    this.#decodesFromScratch = this.#mayBeProtobuf && (isReflected || "getTypeUrl" in codec) && codec.decode.length > 1;
  }

  /** The caller releases the packet. Throws `bad-message` or `message-too-large`. */
  encode(message: unknown, pool: BufferPool, headroom: number, maxBytes: number): Packet {
    const codec = this.#codec as { encode(message: unknown, writer?: Writer): unknown };
    let encoded: unknown;
    let size: number;
    try {
      if (!this.#sampleWriter) encoded = codec.encode(message);
      const writer = this.#takeWriter(encoded);
      if (writer) encoded = codec.encode(message, writer);
      const inPlace = this.#writesInPlace && encoded === writer;
      if (inPlace) encoded = (writer as Writer).buf;
      else if (!ArrayBuffer.isView(encoded)) encoded = (encoded as Partial<Writer> | undefined)?.finish?.();
      if ((encoded as Uint8Array | undefined)?.BYTES_PER_ELEMENT !== 1) throw new TypeError("expected a Uint8Array");
      const { length } = encoded as Uint8Array;
      size = inPlace ? (writer as Writer).pos : length;
      // A Writer that threw is in an unknown state, so it comes back only here.
      if (length <= MAX_KEPT_WRITER_BYTES) this.#idleWriter = writer?.reset();
    } catch (cause) {
      throw new TautlineError("bad-message", `"${this.#name}" could not be encoded: ${describe(cause)}`, { cause });
    }
    if (size > maxBytes) {
      const cure =
        "split it, or use a reliable message and raise the server's limits.messageBytes or clientMessageBytes";
      throw new TautlineError("message-too-large", `"${this.#name}" is ${size} B, over ${maxBytes} B: ${cure}`);
    }
    const packet = pool.acquire(size, headroom);
    packet.append(encoded as Uint8Array, 0, size);
    return packet;
  }

  /** Throws what the codec throws. With `lend`, raw bytes stay in the packet; all else is safe to keep. */
  decode(packet: Packet, lend: boolean): unknown {
    if (lend && this.#codec === bytes) return packet.subarray();
    return this.decodeBytes(packet.bytes, packet.start, packet.end);
  }

  /** As `decode` without `lend`. */
  decodeBytes(source: Uint8Array, start: number, end: number): unknown {
    const view = this.#decodesFromScratch ? copyToScratch(source, start, end) : undefined;
    return this.#codec.decode(view ?? copyOf.call(source, start, end));
  }

  /** Undefined unless the codec is protobufjs's. `encoded` is what it returned without a Writer, if it was asked. */
  #takeWriter(encoded: unknown): Writer | undefined {
    if (this.#mayBeProtobuf && (encoded as Partial<Writer> | undefined)?.ldelim) {
      this.#sampleWriter = createWriter(encoded as Writer);
      this.#writesInPlace = writesInPlace(this.#sampleWriter);
    }
    const writer = this.#idleWriter ?? (this.#sampleWriter && createWriter(this.#sampleWriter));
    this.#idleWriter = undefined;
    return writer;
  }
}
