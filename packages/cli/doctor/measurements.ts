// What the doctor saw, before any judgement. It is part of the JSON report: see docs/doctor.md.
import type { Candidate } from "../../rtc/index.ts";
import type { PathResult } from "../../rtc/probe.ts";
import { printable } from "../printable.ts";

const MAX_QUOTE_CHARACTERS = 300;

export interface Plan {
  readonly token?: string;
  readonly version?: string;
  readonly origin?: string;
  /** For the login. */
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
}

/** A request that got no answer. `error` is the system's code, or `timeout`. */
export interface Unanswered {
  readonly outcome: "unanswered";
  readonly stage: "dns" | "tcp" | "tls" | "http" | "channel";
  readonly error: string;
}

export interface Refused {
  readonly outcome: "refused";
  readonly code: string;
  readonly message: string;
}

export type RequestFailure =
  Unanswered | Refused | { readonly outcome: "not-tautline"; readonly status: number; readonly location?: string };

export interface Accepted {
  readonly outcome: "accepted";
  readonly ms: number;
  /** The IP address that answered. */
  readonly address: string;
  /** The `Access-Control-Allow-Origin` of the answer. */
  readonly allowOrigin?: string;
  /** The address that a node of a cluster gave for everything after the login. */
  readonly node?: string;
}

export interface RoundTrip {
  readonly min: number;
  readonly median: number;
  readonly max: number;
}

export type SocketResult =
  | { readonly outcome: "open"; readonly rttMs: RoundTrip }
  | { readonly outcome: "not-offered" }
  | { readonly outcome: "not-upgraded"; readonly status: number }
  | { readonly outcome: "failed"; readonly upgraded: boolean; readonly error: string };

type Answered = Extract<PathResult, { outcome: "answered" }>;
export type MeasuredPath = Omit<Answered, "rttsMs"> & { readonly lost: number; readonly rttMs?: RoundTrip };

/** One that is not `announced` is the URL's own host, tried in case the announced ones are wrong. */
export type UdpAddress = Candidate & { readonly announced: boolean } & (
    | MeasuredPath
    | Exclude<PathResult, Answered>
    | { readonly outcome: "not-tried" }
  );

export type RtcResult =
  | { readonly outcome: "probed"; readonly addresses: readonly UdpAddress[] }
  | { readonly outcome: "not-offered" }
  | { readonly outcome: "bad-answer" | "unavailable-here"; readonly reason: string };

export type Logout = { readonly outcome: "accepted" } | RequestFailure;

/** What was never tried is missing. By HTTP the login comes first; by a direct URL, `webrtc` does. */
export interface Measurements {
  readonly url: string;
  readonly origin?: string;
  readonly login: Accepted | RequestFailure | { readonly outcome: "not-tried" };
  readonly websocket?: SocketResult;
  readonly webrtc?: RtcResult;
  readonly logout?: Logout;
}

export function roundTrip(samplesMs: readonly number[]): RoundTrip {
  const sorted = samplesMs.map((ms) => Math.round(10 * ms) / 10).sort((a, b) => a - b);
  return { min: sorted[0], median: sorted[sorted.length >> 1], max: sorted[sorted.length - 1] };
}

/** Makes a server's text fit to print: short, with no control characters, and without the token if it repeats that. */
export function quote(value: unknown, { token }: Plan): string {
  const text = typeof value === "string" ? value : "";
  return printable((token ? text.replaceAll(token, "[token]") : text).slice(0, MAX_QUOTE_CHARACTERS));
}
