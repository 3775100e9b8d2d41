export { canonicalIp, type Ip, joinHostPort, parseIp, splitHostPort } from "./address.ts";
export { CHANNEL_HEADROOM_BYTES, CHANNEL_MESSAGE_BYTES, type CloseCause, type DatagramChannel } from "./channel.ts";
export { createOffer, type Offer, type OfferOptions } from "./dialer.ts";
export { liveSslObjects } from "./dtls.ts";
export { RtcEndpoint, type RtcEndpointOptions } from "./endpoint.ts";
export { rtcUnavailableReason } from "./openssl.ts";
export type { Candidate } from "./sdp.ts";
