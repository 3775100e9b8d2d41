import type { Packet } from "../bytes/index.ts";

/** Callers leave this much before `packet.start`, so that the SCTP headers are written in place. */
export const CHANNEL_HEADROOM_BYTES = 64;
/** Largest message that `send` takes. With every header it fits IPv6's smallest MTU. */
export const CHANNEL_MESSAGE_BYTES = 1100;
/** Largest message that a peer may send. The SDP says so, and browsers refuse to send more. */
export const MAX_RECEIVED_MESSAGE_BYTES = 2048;

/**
 * - `remote`: the authenticated peer closed on purpose.
 * - `timeout`: the handshake did not finish, or consent ran out.
 * - `refused`: one end rejected the other's DTLS handshake, for example for a wrong certificate.
 * - `error`: anything else, such as a peer that reports a protocol fault.
 */
export type CloseCause = "remote" | "timeout" | "refused" | "error";

/** An unreliable, unordered DataChannel. */
export interface DatagramChannel {
  /**
   * Sends `packet.start..end` at once, and does nothing unless the channel is open. It may write on the headroom
   * and on up to 3 bytes after `end`. It leaves the payload as it was and keeps no reference.
   */
  send(packet: Packet): void;
  /** Tells the peer and frees everything. It does not call `onClose`, and is safe to repeat and inside any callback. */
  close(): void;
  onOpen: () => void;
  /** The bytes are valid only during the call. Never called before `onOpen`. */
  onMessage: (bytes: Uint8Array, start: number, end: number) => void;
  /** Called at most once. */
  onClose: (cause: CloseCause) => void;
  /** The IP address that datagrams go to, once there is one. */
  readonly remoteAddress: string | undefined;
  readonly remotePort: number | undefined;
}

/** Counters for what was discarded, by cause. docs/webrtc.md explains each. */
export function createDrops() {
  return {
    "unknown-protocol": 0,
    "unknown-source": 0,
    "address-crowded": 0,
    amplification: 0,
    "send-queue-full": 0,
    "socket-error": 0,
    "stun-malformed": 0,
    "stun-unknown-user": 0,
    "stun-integrity": 0,
    "dtls-malformed": 0,
    "dtls-unexpected": 0,
    "dtls-rejected": 0,
    "sctp-malformed": 0,
    "sctp-checksum": 0,
    "sctp-tag": 0,
    "sctp-unexpected": 0,
    "sctp-duplicate": 0,
    "sctp-incomplete": 0,
    "sctp-oversize": 0,
  };
}

export type Drops = ReturnType<typeof createDrops>;
