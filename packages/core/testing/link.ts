import { DATAGRAM_OVERHEAD_BYTES, type Link, MAX_DATAGRAM_BYTES } from "../index.ts";

/** A link that hands its datagrams to a function. */
export function linkTo(send: Link["send"], lossless = false): Link {
  const sizes = { maxDatagramBytes: MAX_DATAGRAM_BYTES, overheadBytes: DATAGRAM_OVERHEAD_BYTES };
  return { kind: lossless ? "websocket" : "webrtc", lossless, ...sizes, send, close() {} };
}
