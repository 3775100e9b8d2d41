import { type Candidate, isLoopback, parseIp } from "../../rtc/index.ts";

/** As many as a server announces by default, and as it remembers for one login. */
const MAX_TARGETS = 8;
/** The URL's host is tried on at most this many ports. */
const MAX_GUESSES = 3;
/** No server is at one of these, and a datagram to one could reach machines that have nothing to do with it. */
const NEVER_RANGES = ["unspecified", "broadcast", "multicast", "linkLocal"];

/** Those of the announced addresses that may be tried, for a server whose URL leads to `serverHost`. */
export function announcedTargets(announced: readonly Candidate[], serverHost: string): Candidate[] {
  // A server elsewhere is not on our loopback. One on our loopback is dialled only there, as `connect` does in Node.
  const mayTry = ({ host }: Candidate): boolean =>
    !NEVER_RANGES.includes(parseIp(host)?.range() ?? "") && isLoopback(host) === isLoopback(serverHost);
  return announced.filter(mayTry).slice(0, MAX_TARGETS);
}

/** Where the server may really be: at its URL's host, on an announced port or the URL's own. */
export function guessedTargets(announced: readonly Candidate[], serverHost: string, urlPort: string): Candidate[] {
  const ports = new Set([...(urlPort ? [Number(urlPort)] : []), ...announced.map(({ port }) => port)]);
  return [...ports]
    .map((port) => ({ host: serverHost, port }))
    .filter((guess) => !announced.some((other) => isSame(guess, other)))
    .slice(0, MAX_GUESSES);
}

export function isSame(a: Candidate, b: Candidate): boolean {
  return a.host === b.host && a.port === b.port;
}
