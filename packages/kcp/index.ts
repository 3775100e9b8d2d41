export type { BlockedMessage } from "./blocked.ts";
export { Fingerprints } from "./fingerprints.ts";
export { MAX_FRAGMENTS, OPENING_SEGMENTS, PUSH, SegmentReader } from "./format.ts";
export { Kcp } from "./kcp.ts";
export { type KcpOptions, type KcpTuning, resolveKcpOptions } from "./options.ts";
export { ArqReceiver } from "./receiver.ts";
export { RttEstimator } from "./rtt.ts";
export { ArqSender, type Segment } from "./sender.ts";
export type { KcpStats } from "./stats.ts";
