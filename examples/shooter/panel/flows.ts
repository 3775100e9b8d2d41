import type { Relay } from "tautline/netsim";
import type { FindLink } from "./serve-panel.ts";

/** Each player's UDP flow in a relay, if there is one. */
export function flowsOf(relay: Relay | undefined): FindLink {
  return ({ transport, linkAddress = "" }) => {
    if (!relay || transport !== "webrtc") return undefined;
    // A player can reach the game's own port from another host, with the same port number as someone's flow.
    const host = /^(0\.0\.0\.0|::|127\..*)$/.test(relay.host) ? "127.0.0.1" : relay.host;
    return relay.flows.find((flow) => linkAddress.replace(/^::ffff:/, "") === `${host}:${flow.upstreamPort}`);
  };
}
