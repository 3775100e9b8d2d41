import { badOption, describe, TautlineError } from "../bytes/index.ts";

/** What may leave at each time of a trace. */
const OPPORTUNITY_BYTES = 1500;

/**
 * Reads a trace in Mahimahi's format, for `Conditions.trace`: on each line a whole number of milliseconds, in order.
 * Throws `bad-trace` with the number of the first line that is wrong.
 */
export function parseTrace(text: string): number[] {
  if (typeof text !== "string") throw badOption("The trace", 'text, as from readFileSync(path, "utf8")', text);
  const times: number[] = [];
  let lastLine = 1;
  const refuse = (problem: string): never => {
    throw new TautlineError("bad-trace", `The trace is wrong at line ${lastLine}: ${problem}`);
  };
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    // This also drops a byte order mark.
    const digits = line.trim();
    if (digits === "") continue;
    lastLine = index + 1;
    const timeMs = Number(digits);
    if (!/^\d+$/.test(digits) || !Number.isSafeInteger(timeMs)) {
      refuse(`${describe(digits)} is not a whole number of milliseconds`);
    }
    if (timeMs < (times.at(-1) ?? 0)) refuse(`${timeMs} is earlier than the ${times.at(-1)} before it`);
    times.push(timeMs);
  }
  if (times.length === 0) refuse("it has no times in it");
  if (times.at(-1) === 0) refuse("the last time must be above 0, because the trace repeats after it");
  return times;
}

/** Throws `bad-option` unless it is a trace that can be replayed, or empty. */
export function checkTrace(trace: unknown): void {
  if (!Array.isArray(trace)) throw badOption("trace", "a list of times, as parseTrace() gives", trace);
  const wrong = trace.findIndex((timeMs, index) => !Number.isFinite(timeMs) || timeMs < (trace[index - 1] ?? 0));
  if (wrong >= 0) throw badOption(`trace[${wrong}]`, "a time in ms, from 0 and not before the last one", trace[wrong]);
  if (trace.at(-1) === 0) throw badOption("The last time of trace", "above 0, because it repeats after that", 0);
}

/** A queue that is served at the times of a trace. It is told the time, and holds no packet. */
export class TraceQueue {
  readonly #times: readonly number[];
  readonly #startMs: number;
  /** The opportunity that the last packet left in, counted over all repeats, and the bytes that it still has room for. */
  #index = 0;
  #roomBytes = OPPORTUNITY_BYTES;

  constructor(times: readonly number[], startMs: number) {
    this.#times = times;
    this.#startMs = startMs;
  }

  /** When the last byte of a packet leaves. Small packets share an opportunity, and a large one takes several. */
  departure(wireBytes: number, nowMs: number): number {
    if (this.#timeOf(this.#index) < nowMs) {
      this.#index = this.#firstFrom(nowMs);
      this.#roomBytes = OPPORTUNITY_BYTES;
    }
    const further = Math.max(0, Math.ceil((wireBytes - this.#roomBytes) / OPPORTUNITY_BYTES));
    this.#index += further;
    this.#roomBytes += further * OPPORTUNITY_BYTES - wireBytes;
    return this.#timeOf(this.#index);
  }

  #timeOf(index: number): number {
    const times = this.#times;
    return this.#startMs + Math.floor(index / times.length) * times[times.length - 1] + times[index % times.length];
  }

  /** The first opportunity at or after `nowMs`, by binary search. Those before it have gone unused. */
  #firstFrom(nowMs: number): number {
    const times = this.#times;
    let low = this.#index;
    let high = (Math.floor((nowMs - this.#startMs) / times[times.length - 1]) + 2) * times.length;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (this.#timeOf(middle) < nowMs) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
