import { type Candidate, isLoopback, joinHostPort } from "../rtc/index.ts";
import { isPublicIp } from "../transports/node.ts";

/** What is known of a player who asked for WebRTC and stayed on WebSocket. */
export interface Fallback {
  readonly announced: readonly Candidate[];
  /** True if Chromium takes none of the announced ports. */
  readonly portsTooLow: boolean;
  readonly isOutside: boolean;
  /** True if one of their checks reached the UDP port. */
  readonly wasHeard: boolean;
}

/** The cause that fits most of them, and its cure. `hasWorked` says whether WebRTC has opened for anyone. */
export function likelyCause(fallbacks: readonly Fallback[], hasWorked: boolean): string {
  const counts = new Map<Cause, number>();
  const causes = fallbacks.map((fallback) => causeOf(fallback, hasWorked));
  for (const cause of causes) counts.set(cause, (counts.get(cause) ?? 0) + 1);
  const [[commonest]] = [...counts].sort(([, a], [, b]) => b - a);
  const { announced } = fallbacks[causes.lastIndexOf(commonest)];
  return TEXTS[commonest](announced.map(({ host, port }) => joinHostPort(host, port)).join(", "));
}

const TEXTS = {
  repliesLost: (at: string) =>
    `Their checks reach ${at}, but no link lasts: a firewall may drop outgoing UDP, replies may leave from another ` +
    "address (give listen() the right `host`), or the path's MTU is under 1,217 B",
  privateOnly: (at: string) =>
    `They are outside this network, and only private addresses are announced (${at}): set \`publicAddress\``,
  lowPort: (at: string) =>
    `Chromium refuses a UDP port below 1024 (${at}): give listen(), or \`publicAddress\`, a higher one`,
  loopbackOnly: (at: string) =>
    `No check of theirs has reached the UDP port, and only loopback is announced (${at}), which other machines ` +
    'cannot reach and Firefox ignores: give listen() `host: "::"`, open the port, and set `publicAddress` behind a NAT',
  partlyBlocked: (at: string) =>
    `WebRTC has worked for others, but no check of theirs reached ${at}: see that the firewall passes UDP from ` +
    "anywhere, and that `publicAddress` is current and has an IPv4 address",
  blocked: (at: string) =>
    `No check has reached the UDP port at ${at}: open or publish that port for UDP, and if players cannot reach ` +
    "that address, set `publicAddress` to one that they can",
};

type Cause = keyof typeof TEXTS;

function causeOf({ announced, portsTooLow, isOutside, wasHeard }: Fallback, hasWorked: boolean): Cause {
  if (wasHeard) return "repliesLost";
  if (portsTooLow) return "lowPort";
  if (announced.every(({ host }) => isLoopback(host))) return "loopbackOnly";
  if (isOutside && !announced.some(({ host }) => isPublicIp(host))) return "privateOnly";
  return hasWorked ? "partlyBlocked" : "blocked";
}
