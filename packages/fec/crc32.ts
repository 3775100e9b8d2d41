export const CRC_BYTES = 4;
/** IEEE 802.3, reflected. Node's own is newer than the oldest Node we run on, and browsers have none. */
const POLYNOMIAL = 0xedb88320;

let table: Int32Array | undefined;

/** Writes at the front of `packet` the CRC-32 of the rest, little-endian. */
export function writeCrc32(packet: Uint8Array): void {
  const crc = crcOfRest(packet);
  for (let byte = 0; byte < CRC_BYTES; byte++) packet[byte] = crc >>> (8 * byte);
}

/** Whether `packet` starts with the CRC-32 of the rest, and there is a rest. */
export function hasCrc32(packet: Uint8Array): boolean {
  if (packet.length <= CRC_BYTES) return false;
  return crcOfRest(packet) === (packet[0] | (packet[1] << 8) | (packet[2] << 16) | (packet[3] << 24));
}

function crcOfRest(packet: Uint8Array): number {
  table ??= Int32Array.from({ length: 256 }, tableEntry);
  let crc = -1;
  for (let at = CRC_BYTES; at < packet.length; at++) crc = table[(crc ^ packet[at]) & 255] ^ (crc >>> 8);
  return ~crc;
}

function tableEntry(_: unknown, byte: number): number {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ POLYNOMIAL : crc >>> 1;
  return crc;
}
