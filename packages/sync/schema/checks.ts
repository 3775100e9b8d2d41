import { badOption } from "../../bytes/index.ts";

export const DEFAULT_HERTZ = 60;
/** Enough to rewind for a player with a round trip of about 300 ms. */
export const DEFAULT_REWIND_MS = 500;
const MAX_HERTZ = 240;
/** Spans of time size buffers, so they are bounded too. */
const MAX_SPAN_MS = 10_000;

export function tickLengthMs(hertz: number = DEFAULT_HERTZ): number {
  if (typeof hertz === "number" && hertz >= 1 && hertz <= MAX_HERTZ) return 1000 / hertz;
  throw badOption("hertz", `from 1 to ${MAX_HERTZ}`, hertz);
}

export function checkSpanMs(name: string, value: number): number {
  if (typeof value === "number" && value >= 0 && value <= MAX_SPAN_MS) return value;
  throw badOption(name, `from 0 to ${MAX_SPAN_MS}`, value);
}
