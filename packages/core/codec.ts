import { type BufferPool, copyBytes, type Packet, TautlineError } from "../bytes/index.ts";

/** A protobufjs static class or reflection type, or anything else that turns messages into bytes and back. */
export interface Codec<Sent = unknown, Received = Sent> {
  encode(message: Sent): Uint8Array | { finish(): Uint8Array };
  decode(bytes: Uint8Array): Received;
}

/** Raw bytes. A handler gets a view of a pooled buffer, which is valid until the handler returns. */
export const bytes: Codec<Uint8Array> = { encode: (message) => message, decode: (view) => view };

/** The part of a protobufjs Writer that is needed to reuse it. It comes from the game's own copy of protobufjs. */
interface Writer {
  buf: Uint8Array;
  pos: number;
}

/** A Writer that has grown past this is not kept. */
const MAX_KEPT_WRITER_BYTES = 65_536;
/** Messages up to this size are decoded from a shared buffer, through one cached view for each size. */
const SCRATCH_BYTES = 1024;

/** protobufjs makes `bytes` fields with `subarray`. Here that copies, so they survive the buffer's reuse. */
class CopyingBytes extends Uint8Array {
  override subarray(start = 0, end = this.length): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.buffer, start, end - start).slice();
  }
}

/** A Node Buffer's own `slice` does not copy. */
const copyOf = Uint8Array.prototype.slice;
const scratch = new Uint8Array(SCRATCH_BYTES);
const scratchViews: (CopyingBytes | undefined)[] = new Array(SCRATCH_BYTES + 1).fill(undefined);

/** Runs a codec between messages and pooled packets, with as little garbage as that codec allows. */
export class Coder {
  readonly #name: string;
  readonly #codec: Codec;
  readonly #isProtobuf: boolean;
  #writer: Writer | undefined;

  constructor(name: string, codec: Codec) {
    this.#name = name;
    this.#codec = codec;
    this.#isProtobuf = "fieldsArray" in codec || (typeof codec === "function" && "getTypeUrl" in codec);
  }

  /** The caller releases the packet. Throws `bad-message` or `message-too-large`. */
  encode(message: unknown, pool: BufferPool, headroom: number, maxBytes: number): Packet {
    let encoded: unknown;
    let size: number;
    try {
      const writer = this.#isProtobuf ? this.#write(message) : undefined;
      encoded = writer ? writer.buf : this.#codec.encode(message);
      if (!ArrayBuffer.isView(encoded)) encoded = (encoded as { finish?(): unknown } | undefined)?.finish?.();
      if ((encoded as Uint8Array | undefined)?.BYTES_PER_ELEMENT !== 1) throw new TypeError("expected a Uint8Array");
      size = writer ? writer.pos : (encoded as Uint8Array).length;
    } catch (cause) {
      throw new TautlineError("bad-message", `"${this.#name}" could not be encoded: ${cause}`, { cause });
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
    const size = end - start;
    if (!this.#isProtobuf || size > SCRATCH_BYTES) return this.#codec.decode(copyOf.call(source, start, end));
    copyBytes(source, start, end, scratch, 0);
    scratchViews[size] ??= new CopyingBytes(scratch.buffer, 0, size);
    return this.#codec.decode(scratchViews[size]);
  }

  /** Undefined for versions of protobufjs whose Writer cannot be reused. */
  #write(message: unknown): Writer | undefined {
    const codec = this.#codec as unknown as { encode(message: unknown, writer?: Writer): Writer };
    const writer = this.#writer ?? acceptBigInts(codec.encode(message));
    if (typeof writer.pos !== "number") return undefined;
    // A Writer that threw is in an unknown state, so it is kept only once it has finished.
    this.#writer = undefined;
    writer.pos = 0;
    codec.encode(message, writer);
    if (writer.buf.length <= MAX_KEPT_WRITER_BYTES) this.#writer = writer;
    return writer;
  }
}

/** protobufjs writes a `bigint` as 0. This makes one Writer split it into the two words that it does understand. */
function acceptBigInts(writer: Writer): Writer {
  const methods = writer as unknown as Record<string, ((value: unknown) => unknown) | undefined>;
  const split = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(split);
    if (typeof value !== "bigint") return value;
    return { low: Number(BigInt.asIntN(32, value)), high: Number(BigInt.asIntN(32, value >> 32n)) };
  };
  for (const type of ["int64", "uint64", "sint64", "fixed64", "sfixed64"]) {
    for (const name of [type, `${type}s`]) {
      const original = methods[name];
      if (original) methods[name] = (value) => original.call(writer, split(value));
    }
  }
  return writer;
}
