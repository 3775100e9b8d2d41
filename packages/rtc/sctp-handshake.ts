import type { Packet } from "../bytes/index.ts";
import { CHANNEL_MESSAGE_BYTES } from "./channel.ts";
import {
  CHUNK_HEADER_BYTES,
  COMMON_HEADER_BYTES,
  COOKIE_ECHO,
  chunkWord,
  controlPacket,
  DATA_HEADER_BYTES,
  FORWARD_TSN,
  FORWARD_TSN_BYTES,
  FORWARD_TSN_SUPPORTED,
  findParameter,
  INIT,
  INIT_ACK,
  INIT_BYTES,
  PAD,
  padded,
  parameterWord,
  RECEIVE_WINDOW_BYTES,
  RECONFIG,
  SACK_BYTES,
  STATE_COOKIE,
  SUPPORTED_EXTENSIONS,
} from "./sctp-wire.ts";

/** Only stream 0 is used. */
const STREAMS = 1;
/** The peer's cookie must go back in one datagram. Firefox's is about 400 B. */
const MAX_COOKIE_BYTES = 1100;
/** The smallest receive window that a peer may open with (RFC 9260, 3.3.2). */
const MIN_WINDOW_BYTES = 1500;
/** The largest message, with every chunk that may ride on it. */
const FULL_PACKET_BYTES =
  COMMON_HEADER_BYTES + SACK_BYTES + FORWARD_TSN_BYTES + DATA_HEADER_BYTES + CHANNEL_MESSAGE_BYTES;

/** What an end chooses at random for an association. Both are signed 32-bit numbers, and the tag is not 0. */
export interface SctpIdentity {
  readonly tag: number;
  readonly firstTsn: number;
}

export interface PeerInit extends SctpIdentity {
  /** Only an INIT-ACK has one. */
  readonly cookie: Uint8Array | undefined;
}

/** Reads an INIT or INIT-ACK chunk, which must be alone in its packet. */
export function readInit({ view, bytes, start, end }: Packet, at: number, size: number): PeerInit | undefined {
  const isAlone = at === start + COMMON_HEADER_BYTES && at + padded(size) >= end;
  if (!isAlone || size < INIT_BYTES || view.getUint32(at + 8) < MIN_WINDOW_BYTES) return undefined;
  const tag = view.getInt32(at + 4);
  if (tag === 0 || view.getUint16(at + 12) === 0 || view.getUint16(at + 14) === 0) return undefined;
  const firstTsn = view.getInt32(at + 16);
  if (bytes[at] === INIT) return { tag, firstTsn, cookie: undefined };
  const cookieAt = findParameter(view, STATE_COOKIE, at + INIT_BYTES, at + size);
  if (cookieAt < 0) return undefined;
  const cookie = bytes.slice(cookieAt + 4, cookieAt + view.getUint16(cookieAt + 2));
  return cookie.length <= MAX_COOKIE_BYTES ? { tag, firstTsn, cookie } : undefined;
}

/** DTLS has already proved who and where the peer is, so an INIT-ACK's cookie holds nothing but our tag. */
export function initPacket(type: typeof INIT | typeof INIT_ACK, { tag, firstTsn }: SctpIdentity): Packet {
  const words = [
    tag,
    RECEIVE_WINDOW_BYTES,
    (STREAMS << 16) | STREAMS,
    firstTsn,
    parameterWord(SUPPORTED_EXTENSIONS, 6),
    (RECONFIG << 24) | (FORWARD_TSN << 16),
    parameterWord(FORWARD_TSN_SUPPORTED, 4),
    ...(type === INIT_ACK ? [parameterWord(STATE_COOKIE, 8), tag] : []),
  ];
  return controlPacket([chunkWord(type, 0, CHUNK_HEADER_BYTES + 4 * words.length), ...words]);
}

export function cookieEchoPacket(cookie: Uint8Array): Packet {
  return controlPacket([chunkWord(COOKIE_ECHO, 0, CHUNK_HEADER_BYTES + cookie.length)], cookie);
}

/**
 * Pads the packet that opens the peer, so that a path too narrow for a full datagram never opens a channel that would
 * then stall. `sharedBytes` of its datagram are already taken.
 */
export function padToFull(packet: Packet, sharedBytes = 0): Packet {
  const size = padded(FULL_PACKET_BYTES - sharedBytes - packet.end);
  if (size < CHUNK_HEADER_BYTES) return packet;
  packet.view.setInt32(packet.end, chunkWord(PAD, 0, size));
  packet.bytes.fill(0, packet.end + CHUNK_HEADER_BYTES, packet.end + size);
  packet.end += size;
  return packet;
}
