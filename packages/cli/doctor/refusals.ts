import { type Plan, quote, type Refused } from "./measurements.ts";

/** The refusals that Tautline itself makes. Any other code is the game's. */
const CURES = {
  unauthorized: "Give --token with a token that the server's `authenticate` accepts.",
  "version-mismatch":
    "Give --game-version with the server's `version`. If it is the wire versions that differ, run the doctor from the release of Tautline that the server uses.",
  "origin-refused": "Add the page's origin, with its scheme and port, to the server's `origins`.",
  "server-full": "Try again later, or raise `limits.peers`.",
  "too-many-connections":
    "Raise `limits.connectionsPerAddress`. Behind a proxy, set `trustedProxies`, or all players count as one address.",
  "too-many-handshakes": "Try again in a moment. If it lasts, look for a flood of logins or a slow `authenticate`.",
  "handshake-timeout": "Make `authenticate` faster, or raise `limits.handshakeTimeoutMs`.",
  "body-too-large": "Use a shorter token, or raise `limits.signallingBytes`.",
  "server-draining": "The server is shutting down. Send players to another, or wait for its successor.",
  "server-closed": "The server has closed. Start it again.",
  "bad-request": "Something changes the request on its way. Make the proxy pass the POST and its body as they are.",
  "bad-offer": "Something changes the request on its way, or the server is of another release than this doctor.",
  "internal-error":
    "Read the server's log. If the message names no cause, `authenticate` or `identify` has probably thrown.",
};

export type KnownRefusal = keyof typeof CURES;

export function isKnownRefusal(code: unknown): code is KnownRefusal {
  return typeof code === "string" && Object.hasOwn(CURES, code);
}

export function cureFor(code: string): string {
  return isKnownRefusal(code) ? CURES[code] : "This code is the game's own. See why its `authenticate` gives it.";
}

export function refused({ code, message }: { code?: unknown; message?: unknown }, plan: Plan): Refused {
  // A short token may happen to be a part of one of our own codes, which must not be disguised for that.
  const isOurs = isKnownRefusal(code) || code === "resume-refused";
  return { outcome: "refused", code: isOurs ? code : quote(code, plan), message: quote(message, plan) };
}
