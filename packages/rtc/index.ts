export { canonicalIp, type Ip, isLoopback, joinHostPort, parseIp, splitHostPort } from "./address.ts";
export { createIdentity, fingerprintOf, type Identity } from "./certificate.ts";
export { liveSslObjects } from "./dtls.ts";
export { RtcEndpoint, type RtcEndpointOptions } from "./endpoint.ts";
export { createOffer, type Offer } from "./ice-client.ts";
export { rtcUnavailableReason } from "./openssl.ts";
export type { Candidate } from "./sdp.ts";
