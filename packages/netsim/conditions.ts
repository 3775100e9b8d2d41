import { badOption, checkBoolean, TautlineError } from "../bytes/index.ts";
import { checkTrace } from "./trace.ts";

/** What a link does to packets. Each direction is impaired on its own. */
export interface Conditions {
  /** Round trip; each direction delays by half of it. Default 0. */
  rttMs?: number;
  /** Extra delay in each direction, uniform from 0 to this. Default 0. */
  jitterMs?: number;
  /** Share of packets lost in each direction, from 0 to 1. Default 0. */
  loss?: number;
  /** Lose packets in timed fades of this mean length, which cover `loss` of the time. Default 0: lose them one by one. */
  fadeMs?: number;
  /** Let jitter change the order of packets. Default false. */
  reorder?: boolean;
  /** Share of packets that arrive twice, from 0 to 1. Default 0. */
  duplicate?: number;
  /** Capacity of each direction in kbit/s. Default 0: unlimited. */
  rateKbps?: number;
  /** A packet that would wait longer than this for `rateKbps` is dropped. Default 200. */
  queueMs?: number;
  /**
   * Times in ms, each a chance for 1,500 B to leave, as `parseTrace` gives. It starts when it is set and repeats. It takes
   * the place of `rateKbps` and `queueMs`, and its queue is unbounded. Default `[]`: none.
   */
  trace?: readonly number[];
  /** Lose every datagram that is larger than this with `overheadBytes`, as a narrow tunnel does. Default 0: no limit. */
  mtuBytes?: number;
  /** Lose everything. Default false. */
  blackout?: boolean;
  /** Headers counted with each datagram toward the rate, the MTU and the statistics. Default 0; a relay counts IP and UDP. */
  overheadBytes?: number;
}

export const PERFECT_LINK: Readonly<Required<Conditions>> = {
  rttMs: 0,
  jitterMs: 0,
  loss: 0,
  fadeMs: 0,
  reorder: false,
  duplicate: 0,
  rateKbps: 0,
  queueMs: 200,
  trace: [],
  mtuBytes: 0,
  blackout: false,
  overheadBytes: 0,
};

/** Fades are stepped through one by one, so vanishingly short ones would stall the process. */
const MIN_FADE_MS = 1;

/** Returns `current` with the defined fields of `changes` applied. Throws `bad-option`, and changes nothing, if one is wrong. */
export function mergeConditions(current: Readonly<Required<Conditions>>, changes: Conditions): Required<Conditions> {
  if (typeof changes !== "object" || changes === null) throw badOption("conditions", "an object", changes);
  const defined = Object.entries(changes).filter(([, value]) => value !== undefined);
  for (const [name, value] of defined) checkCondition(name, value);
  const merged = { ...current, ...Object.fromEntries(defined) };
  // One copy, which the caller cannot change and every flow of a relay can share.
  if (!Object.isFrozen(merged.trace)) merged.trace = Object.freeze([...merged.trace]);
  return merged;
}

function checkCondition(name: string, value: unknown): void {
  if (!Object.hasOwn(PERFECT_LINK, name)) {
    throw new TautlineError("bad-option", `${name} is not a condition: use ${Object.keys(PERFECT_LINK).join(", ")}`);
  }
  if (name === "trace") checkTrace(value);
  else if (name === "reorder" || name === "blackout") checkBoolean(name, value);
  else if (name === "loss" || name === "duplicate") {
    if (!isAmount(value) || value > 1) throw badOption(name, "a share from 0 to 1 (5% is 0.05)", value);
  } else if (!isAmount(value)) {
    throw badOption(name, "a finite number, 0 or more", value);
  } else if (name === "fadeMs" && value > 0 && value < MIN_FADE_MS) {
    throw badOption(name, `0, or at least ${MIN_FADE_MS}`, value);
  }
}

function isAmount(value: unknown): value is number {
  return typeof value === "number" && Number.isFinite(value) && value >= 0;
}
