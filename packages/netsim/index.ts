export type { Conditions } from "./conditions.ts";
export { Impairment, NEVER, type WayStats } from "./impairment.ts";
export { seededRandom } from "./random.ts";
export { type VirtualLink, VirtualNetwork, type VirtualNetworkOptions, type Way } from "./virtual-network.ts";
