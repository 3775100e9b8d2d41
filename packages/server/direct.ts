import type { Signalling } from "../host/index.ts";
import {
  type Candidate,
  fingerprintOf,
  type Identity,
  isLoopback,
  joinHostPort,
  parseIp,
  type RtcEndpoint,
} from "../rtc/index.ts";
import { isPublicIp } from "../transports/node.ts";
import { subscriberOf } from "./client-address.ts";

/** The URL for the candidate that most players can reach. */
export function directUrlOf(candidates: readonly Candidate[], identity: Identity): string {
  const [{ host, port }] = [...candidates].sort((a, b) => rankOf(a) - rankOf(b));
  return `tautline://${joinHostPort(host, port)}/${fingerprintOf(identity).toString("hex")}`;
}

/** Public before private before loopback, and within each IPv4 first, since many players have no IPv6. */
function rankOf({ host }: Candidate): number {
  const reach = isPublicIp(host) ? 0 : isLoopback(host) ? 2 : 1;
  return 2 * reach + Number(parseIp(host)?.kind() === "ipv6");
}

/** Hands each link that a stranger opens to the host. */
export function serveDirect(
  endpoint: Pick<RtcEndpoint, "serveDirect">,
  identity: Identity,
  signalling: Signalling,
): void {
  endpoint.serveDirect(identity, (claimedHost, open) =>
    signalling.takeCall((call) => {
      const link = open(call);
      const provenAddress = () => {
        const address = link.provenHost;
        return address === undefined ? undefined : { address, subscriber: subscriberOf(address) };
      };
      return { link, claimedSubscriber: subscriberOf(claimedHost), provenAddress };
    }),
  );
}
