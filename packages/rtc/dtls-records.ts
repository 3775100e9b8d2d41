// | content type u8 | version u16 | epoch u16 | sequence u48 | length u16 | body |, big-endian (RFC 6347).
// Only this header is ours to read: a memory BIO forgets where datagrams end.

export const CHANGE_CIPHER_SPEC = 20;
export const ALERT = 21;
export const HANDSHAKE = 22;
export const APPLICATION_DATA = 23;
export const RECORD_HEADER_BYTES = 13;
/** Browsers keep datagrams under 1,300 B. A record of this size holds no message above the limit that we announce. */
export const MAX_RECORD_BYTES = 2048;
/** AES-GCM's nonce and tag. OpenSSL treats a shorter encrypted body as fatal, although anyone can forge one. */
const CIPHER_OVERHEAD_BYTES = 24;
/** What encryption adds to an SCTP packet. */
export const RECORD_OVERHEAD_BYTES = RECORD_HEADER_BYTES + CIPHER_OVERHEAD_BYTES;
const DTLS_MAJOR_VERSION = 0xfe;
/**
 * Only a hello may claim another version. OpenSSL skips just the header of such a record and reads its body as more
 * records, which would get a short one past the check above.
 */
const DTLS_1_2_MINOR_VERSION = 0xfd;

/** Tells protocols apart by a datagram's first byte (RFC 7983). */
export function protocolOf(datagram: Uint8Array): "stun" | "dtls" | undefined {
  if (datagram[0] <= 3) return "stun";
  return datagram[0] >= 20 && datagram[0] <= 63 ? "dtls" : undefined;
}

/** Where the record that starts at `at` ends, or -1 if it is cut short or is not one that DTLS 1.2 would send us. */
export function recordEnd(bytes: Uint8Array, at: number, end: number): number {
  if (at + RECORD_HEADER_BYTES > end) return -1;
  if (bytes[at] < CHANGE_CIPHER_SPEC || bytes[at] > APPLICATION_DATA || bytes[at + 1] !== DTLS_MAJOR_VERSION) return -1;
  if (bytes[at + 3] !== 0 || bytes[at + 4] > 1) return -1;
  const bodyBytes = (bytes[at + 11] << 8) | bytes[at + 12];
  if (isEncrypted(bytes, at)) {
    if (bodyBytes <= CIPHER_OVERHEAD_BYTES || bytes[at + 2] !== DTLS_1_2_MINOR_VERSION) return -1;
  } else if (bytes[at] === APPLICATION_DATA) {
    return -1;
  }
  const size = RECORD_HEADER_BYTES + bodyBytes;
  return size <= MAX_RECORD_BYTES && at + size <= end ? at + size : -1;
}

/** Without renegotiation there are two epochs: 0 in the clear, and 1. */
export function isEncrypted(bytes: Uint8Array, at: number): boolean {
  return bytes[at + 4] === 1;
}

export function recordSequence(bytes: Uint8Array, at: number): number {
  let sequence = 0;
  for (let index = at + 5; index < at + 11; index++) sequence = sequence * 256 + bytes[index];
  return sequence;
}
