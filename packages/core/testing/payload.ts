/** A payload that carries its own index and can be checked without a copy of what was sent. At least 4 bytes. */
export function payload(index: number, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  for (let at = 0; at < size; at++) bytes[at] = byteOf(index, size, at);
  return bytes;
}

/** The index of a payload. Throws if any byte is not what `payload` wrote. */
export function indexOf(bytes: Uint8Array): number {
  const index = (bytes[0] | (bytes[1] << 8) | (bytes[2] << 16) | (bytes[3] << 24)) >>> 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== byteOf(index, bytes.length, at)) throw new Error(`payload ${index} is damaged at byte ${at}`);
  }
  return index;
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

function byteOf(index: number, size: number, at: number): number {
  return at < 4 ? (index >>> (8 * at)) & 255 : Math.imul(index * 31 + size + at, 0x9e3779b1) >>> 24;
}
