import type { Measurements } from "./measurements.ts";
import type { KnownRefusal } from "./refusals.ts";

/** Raised when a field or a code of the report changes its meaning or goes. New ones may come without it. */
export const REPORT_VERSION = 1;

export type Verdict = "healthy" | "degraded" | "cannot-connect";

/** Programs rely on these. docs/doctor.md explains each. */
export type FindingCode =
  | "dns-failed"
  | "tcp-refused"
  | "tcp-timeout"
  | "tcp-failed"
  | "tls-certificate"
  | "tls-failed"
  | "http-failed"
  | "redirected"
  | "not-tautline"
  | `login-${KnownRefusal | "refused"}`
  | "login-unanswered"
  | "login-ended"
  | "cors-blocked"
  | "node-unreachable"
  | "not-sticky"
  | "plain-http"
  | "websocket-not-offered"
  | "websocket-blocked"
  | "webrtc-not-offered"
  | "webrtc-untested"
  | "webrtc-bad-answer"
  | "udp-blocked"
  | "udp-port-low"
  | "address-private"
  | "address-wrong"
  | "address-silent"
  | "reply-source"
  | "handshake-failed"
  | "wrong-fingerprint"
  | "narrow-path"
  | "high-loss";

export interface Finding {
  readonly code: FindingCode;
  /** A note does not count against the verdict. */
  readonly severity: "problem" | "note";
  readonly message: string;
  readonly cure: string;
}

export interface Report extends Measurements {
  readonly version: typeof REPORT_VERSION;
  readonly verdict: Verdict;
  /** The one that a player here would end up on. */
  readonly transport: "webrtc" | "websocket" | null;
  readonly findings: readonly Finding[];
}

export function problem(code: FindingCode, message: string, cure: string): Finding {
  return { code, severity: "problem", message, cure };
}

export function note(code: FindingCode, message: string, cure: string): Finding {
  return { code, severity: "note", message, cure };
}
