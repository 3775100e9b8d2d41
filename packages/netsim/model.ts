// The part of netsim that needs no Node, for other packages.
export { type Conditions, PERFECT_LINK } from "./conditions.ts";
export { createLink, type VirtualLink, type Way } from "./link.ts";
export { drawSeed, seededRandom } from "./random.ts";
export { RealClock } from "./real-clock.ts";
export { parseTrace } from "./trace.ts";
export { VirtualNetwork } from "./virtual-network.ts";
