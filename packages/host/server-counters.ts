import { Counters } from "../core/index.ts";

/** A client may close with any code, so only Tautline's own are told apart, and the rest are `other`. */
const CLOSE_CODES = new Set([
  "client-closed",
  "kicked",
  "replaced",
  "server-closed",
  "server-error",
  "timeout",
  "backlog-limit",
  "rate-limit",
  "message-too-large",
  "protocol-error",
  "moved",
  "move-failed",
]);
/** A game may refuse with any code. Those after this many are `other`. */
const MAX_REFUSAL_CODES = 64;

/** A server's totals. Connections count their own traffic, which is summed only when it is asked for. */
export class ServerCounters {
  /** Datagrams of the sessions that are playing, each counted up to an ordinary game's rate. Ticks watch it. */
  datagramsRead = 0;
  connects = 0;
  arrivals = 0;
  interruptions = 0;
  resumes = 0;
  errors = 0;
  readonly disconnects: Map<string, number> = new Map();
  readonly refusals: Map<string, number> = new Map();
  readonly #finished = new Counters();

  disconnected(code: string): void {
    increment(this.disconnects, CLOSE_CODES.has(code) ? code : "other");
  }

  refused(code: string): void {
    increment(this.refusals, this.refusals.size < MAX_REFUSAL_CODES || this.refusals.has(code) ? code : "other");
  }

  finished(session: { readonly counters: Counters }): void {
    add(this.#finished, session.counters);
  }

  /** The sum of every connection that there has been. */
  traffic(unfinished: Iterable<{ readonly counters: Counters }>): Counters {
    const sum = new Counters();
    add(sum, this.#finished);
    for (const session of unfinished) add(sum, session.counters);
    return sum;
  }
}

function increment(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

function add(sum: object, more: object): void {
  const totals = sum as Record<string, number | object>;
  for (const [name, value] of Object.entries(more)) {
    if (typeof value === "number") totals[name] = (totals[name] as number) + value;
    else add(totals[name] as object, value);
  }
}
