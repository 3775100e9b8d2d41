const encoder = new TextEncoder();
const decoder = new TextDecoder();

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
