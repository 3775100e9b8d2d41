import { Packet } from "../bytes/index.ts";
import { LINK_HEADROOM_BYTES } from "./path/header.ts";

/** A client that dials with no signalling begins the server's ufrag with this. The 1 is the version of all that follows. */
export const DIRECT_UFRAG_PREFIX = "tautline/1/";

/**
 * The first byte of a signalling datagram. No datagram of a connection starts with either, because as header flags they
 * mean a list of ack bits without the ack.
 */
export const PIECE = 0x02;
export const RECEIPT = 0x04;

/** Whether a datagram on a direct link is signalling, and not the connection's. */
export function isSignalling(bytes: Uint8Array, start: number, end: number): boolean {
  return start < end && (bytes[start] === PIECE || bytes[start] === RECEIPT);
}

/** A copy of `bytes`, with the room around it that a link may write on. */
export function toDatagram(bytes: Uint8Array): Packet {
  const datagram = new Packet(LINK_HEADROOM_BYTES + bytes.length + 3);
  datagram.bytes.set(bytes, LINK_HEADROOM_BYTES);
  datagram.start = LINK_HEADROOM_BYTES;
  datagram.end = LINK_HEADROOM_BYTES + bytes.length;
  return datagram;
}
