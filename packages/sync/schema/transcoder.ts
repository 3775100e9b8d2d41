import { BufferPool, badOption, copyBytes, TautlineError } from "../../bytes/index.ts";
import { type Codec, Coder } from "../../core/index.ts";
import { MessageShape } from "./message-shape.ts";

/** A protobufjs static class or reflection type, or any other codec of plain objects. */
export type StateCodec<State> = Codec<NoInfer<State>, State>;

export const MAX_ENTITY_BYTES = 4096;
export const MAX_INPUT_BYTES = 256;

const pool = /* @__PURE__ */ new BufferPool();

/** Turns entities or inputs into bytes, and bytes into objects that have every field of the message. */
export class Transcoder<State extends object> {
  readonly #name: string;
  readonly #maxBytes: number;
  readonly #codec: StateCodec<State>;
  readonly #coder: Coder;
  readonly #outline: object | undefined;
  #shape: MessageShape | undefined;

  /** `name` is what errors call the message. */
  constructor(name: string, codec: StateCodec<State>, maxBytes: number = MAX_ENTITY_BYTES) {
    this.#name = name;
    this.#maxBytes = maxBytes;
    this.#codec = checkCodec(name, codec);
    this.#coder = new Coder(name, codec as Codec);
    this.#outline = codec.outline?.([]);
  }

  /** The fields that a decoded object has only if they are set. */
  get presence(): readonly string[] {
    return this.#shape?.presence ?? [];
  }

  /** For a codec with a schema: false if that is no field of its message. */
  hasField(name: string): boolean {
    return this.#outline ? name in this.#outline : (this.#shape?.has(name) ?? true);
  }

  /** A message that shows what the schema has at this path. Undefined if the codec cannot say. */
  probe(path: readonly string[]): object | undefined {
    if (this.#codec.outline) return this.#codec.outline(path);
    // A static class has no schema to read, so this sends an empty object at that path and sees what is left of it.
    try {
      return this.roundTrip(path.reduceRight<object>((inner, name) => ({ [name]: inner }), {}));
    } catch {
      return undefined;
    }
  }

  /** Returns `likely` itself, and allocates nothing, if the bytes turn out the same. */
  encode(state: Partial<State>, likely?: Uint8Array): Uint8Array {
    const maxBytes = this.#maxBytes;
    const packet = this.#coder.encode(state, pool, 0, Infinity);
    const { bytes, start, end, size } = packet;
    let encoded = likely;
    if (encoded?.length !== size || !sameBytes(encoded, 0, bytes, start, size)) {
      encoded = new Uint8Array(size);
      copyBytes(bytes, start, end, encoded, 0);
    }
    pool.release(packet);
    if (size <= maxBytes) return encoded;
    const cure = "send bulky data in a message of its own";
    throw new TautlineError("message-too-large", `The ${this.#name} is ${size} B, over ${maxBytes} B: ${cure}`);
  }

  /** Throws what the codec throws. */
  decode(bytes: Uint8Array, start = 0, end: number = bytes.length): State {
    const message = this.#coder.decodeBytes(bytes, start, end) as State;
    this.#shape ??= new MessageShape(this.#codec, message);
    return this.#shape.adopt(message);
  }

  /** For a peer's bytes: undefined if the codec refuses them. */
  tryDecode(bytes: Uint8Array, start?: number, end?: number): State | undefined {
    try {
      return this.decode(bytes, start, end);
    } catch {
      return undefined;
    }
  }

  /** A copy as the other end would get it: floats at 32 bits, integers whole. */
  roundTrip(state: Partial<State>): State {
    return this.decode(this.encode(state));
  }
}

export function checkCodec<Given extends Codec<never, unknown>>(name: string, codec: Given): Given {
  if (typeof codec?.encode === "function" && typeof codec.decode === "function") return codec;
  throw badOption(name, "a protobufjs message type, or something with encode() and decode()", codec);
}

export function sameBytes(a: Uint8Array, aStart: number, b: Uint8Array, bStart: number, size: number): boolean {
  for (let index = 0; index < size; index++) if (a[aStart + index] !== b[bStart + index]) return false;
  return true;
}
