import { BufferPool, badOption, copyBytes, TautlineError } from "../../bytes/index.ts";
import { type Codec, Coder } from "../../core/index.ts";

/** A protobufjs static class or reflection type, or any other codec of plain objects. */
export type StateCodec<State> = Codec<NoInfer<State>, State>;

export const MAX_ENTITY_BYTES = 4096;
export const MAX_INPUT_BYTES = 256;

const pool = /* @__PURE__ */ new BufferPool();

/** Turns entities or inputs into bytes, and bytes into plain objects that have every field of the message. */
export class Transcoder<State extends object> {
  readonly #kind: "entity" | "input";
  readonly #codec: StateCodec<State>;
  readonly #coder: Coder;
  #defaults: object | undefined;

  constructor(kind: "entity" | "input", codec: StateCodec<State>) {
    this.#kind = kind;
    this.#codec = checkCodec(kind, codec);
    this.#coder = new Coder(kind, codec as Codec);
  }

  /** Returns `likely` itself, and allocates nothing, if the bytes turn out the same. */
  encode(state: Partial<State>, likely?: Uint8Array): Uint8Array {
    const maxBytes = this.#kind === "entity" ? MAX_ENTITY_BYTES : MAX_INPUT_BYTES;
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
    throw new TautlineError("message-too-large", `An ${this.#kind} is ${size} B, over ${maxBytes} B: ${cure}`);
  }

  /** Throws what the codec throws. */
  decode(bytes: Uint8Array, start = 0, end: number = bytes.length): State {
    const message = this.#coder.decodeBytes(bytes, start, end) as State;
    this.#defaults ??= defaultsOf(message, this.#codec);
    return Object.assign({ ...this.#defaults }, message);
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

/** protobufjs keeps defaults on the prototype, where a spread or `Object.assign` would miss a field that fell to 0. */
function defaultsOf(message: object, codec: object): object {
  const { fields } = codec as { fields?: Record<string, { partOf?: unknown }> };
  const defaults = Object.entries(Object.getPrototypeOf(message) ?? {})
    .filter(([name, value]) => typeof value !== "function" && !name.startsWith("$"))
    // Reflection gives every member of a oneof a default, which would count as set once it is the object's own.
    .map(([name, value]) => [name, fields?.[name]?.partOf ? null : value]);
  return Object.fromEntries(defaults);
}
