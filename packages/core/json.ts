import type { Codec } from "./codec.ts";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * Messages as JSON text. `T` binds only your own code, so a peer can send any JSON in its place, even `null`.
 * `check` gets each value that arrives and returns the message, or throws to have it dropped. Default: no check.
 */
export function json<T>(check = (value: unknown) => value as T): Codec<T> {
  return {
    encode(message) {
      const bytes = encodeJson(message);
      // JSON.stringify throws for a bigint or a cycle, but gives nothing for undefined, a function or a symbol.
      if (bytes.length === 0) throw new TypeError(`JSON has no ${typeof message}`);
      return bytes;
    },
    decode: (bytes) => check(JSON.parse(decoder.decode(bytes))),
  };
}

/** The SDK's own rare messages are JSON. */
export function encodeJson(value: unknown): Uint8Array {
  return encoder.encode(JSON.stringify(value));
}

/** The fields of a JSON object from a peer. Anything else has none. */
export function decodeJson(source: Uint8Array | string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(typeof source === "string" ? source : decoder.decode(source));
    return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : {};
  } catch {
    return {};
  }
}
