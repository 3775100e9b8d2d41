export { CHROMIUM_ARGS, FIREFOX_PREFS } from "./browser-settings.ts";
export type { Conditions } from "./conditions.ts";
export type { Address, Flow, RelayWay } from "./flow.ts";
export type { WayStats } from "./impairment.ts";
export { seededRandom } from "./random.ts";
export { createRelay, type Relay, type RelayOptions, type RelayTarget } from "./relay.ts";
export type { UdpFlow } from "./udp-flow.ts";
export { type VirtualLink, VirtualNetwork, type VirtualNetworkOptions, type Way } from "./virtual-network.ts";
