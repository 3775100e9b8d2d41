export { TautlineError } from "../bytes/index.ts";
export type { BlockedMessage } from "./blocked.ts";
export { Kcp } from "./kcp.ts";
export type { KcpOptions, KcpTuning } from "./options.ts";
export type { KcpStats } from "./stats.ts";
