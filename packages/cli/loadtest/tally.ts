import { createHistogram, type RecordableHistogram } from "node:perf_hooks";
import { badOption } from "../../bytes/index.ts";

/** Servers and scripts choose codes and names, and must not be able to fill memory with them. */
const MAX_KINDS = 64;
const MAX_EXAMPLE_LENGTH = 300;

export interface Percentiles {
  count: number;
  p50: number;
  p95: number;
  p99: number;
  max: number;
}

/** Times in milliseconds, kept to three digits in bounded memory. */
export class Times {
  /** Microseconds, plus one because it cannot hold 0. */
  readonly #histogram: RecordableHistogram = createHistogram();

  add(ms: number): void {
    this.#histogram.record(Math.round(ms * 1000) + 1);
  }

  reset(): void {
    this.#histogram.reset();
  }

  /** Null if there are none. */
  summary(): Percentiles | null {
    const { count } = this.#histogram;
    const at = (percent: number): number => (this.#histogram.percentile(percent) - 1) / 1000;
    return count === 0 ? null : { count, p50: at(50), p95: at(95), p99: at(99), max: at(100) };
  }
}

/** The times that a script records, by name. */
export class Timings {
  readonly #byName = new Map<string, Times>();

  add(name: string, ms: number): void {
    if (!(ms >= 0 && ms <= 1e12)) throw badOption("The time of record()", "0 or more milliseconds", ms);
    if (!this.#byName.has(name)) {
      if (this.#byName.size === MAX_KINDS) throw badOption("The name of record()", `one of ${MAX_KINDS} at most`, name);
      this.#byName.set(name, new Times());
    }
    this.#byName.get(name)?.add(ms);
  }

  summary(): Record<string, Percentiles> {
    return Object.fromEntries([...this.#byName].map(([name, times]) => [name, times.summary() as Percentiles]));
  }
}

export interface Failure {
  /** While connecting, by losing a connection, or in the script. */
  stage: "connect" | "play" | "script";
  code: string;
  count: number;
  /** The first one's message. */
  example: string;
}

/** Failures, grouped by stage and code. */
export class Failures {
  count = 0;
  readonly #groups = new Map<string, Failure>();

  /** `cause` is an error, a close reason, or whatever else was thrown. */
  add(stage: Failure["stage"], cause: unknown): void {
    const fields = (cause ?? {}) as { code?: unknown; message?: unknown };
    const given = typeof fields.code === "string" ? fields.code : "error";
    const code = this.#groups.size < MAX_KINDS || this.#groups.has(`${stage} ${given}`) ? given : "other";
    const example = String(fields.message ?? cause).slice(0, MAX_EXAMPLE_LENGTH);
    const group = this.#groups.get(`${stage} ${code}`) ?? { stage, code, count: 0, example };
    this.#groups.set(`${stage} ${code}`, group);
    group.count++;
    this.count++;
  }

  /** The commonest first. */
  summary(): Failure[] {
    return [...this.#groups.values()].sort((a, b) => b.count - a.count);
  }
}
