/** Callers leave this much before `packet.start`, so that the SCTP headers are written in place. */
export const CHANNEL_HEADROOM_BYTES = 64;
/** Largest message that `send` takes. With every header it fits IPv6's smallest MTU. */
export const CHANNEL_MESSAGE_BYTES = 1100;
/** Largest message that a peer may send. The SDP says so, and browsers refuse to send more. */
export const MAX_RECEIVED_MESSAGE_BYTES = 2048;

/** Counters for what was discarded, by cause. docs/webrtc.md explains each. */
export function createDrops() {
  return {
    "unknown-protocol": 0,
    "unknown-source": 0,
    "address-crowded": 0,
    amplification: 0,
    "handshake-queue-full": 0,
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
