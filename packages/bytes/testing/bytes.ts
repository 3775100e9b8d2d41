import { Packet } from "../packet.ts";

export function hex(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString("hex");
}

/** Bytes from hexadecimal digits, with any spaces between them. */
export function unhex(digits: string): Uint8Array {
  return new Uint8Array(Buffer.from(digits.replace(/\s/g, ""), "hex"));
}

/** `length` bytes that differ from seed to seed and do not repeat within a message. */
export function pattern(length: number, seed = 0): Uint8Array {
  const bytes = new Uint8Array(length);
  for (let at = 0; at < length; at++) bytes[at] = (Math.imul(at + 1, 0x9e3779b1) >>> 24) + seed;
  return bytes;
}

export function packetOf(bytes: Uint8Array): Packet {
  const packet = new Packet(bytes.length);
  packet.append(bytes, 0, bytes.length);
  return packet;
}

/** The code of the error that `action` throws. */
export function thrownCode(action: () => unknown): unknown {
  try {
    action();
  } catch (error) {
    return (error as { code?: unknown }).code;
  }
  return "nothing was thrown";
}
