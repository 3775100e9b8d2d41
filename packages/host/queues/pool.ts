import { makeTeams, type Rated } from "./teams.ts";

/** Its fields must not change while it is in a pool. */
export interface PoolEntry extends Rated {
  /** When it began to wait. */
  readonly sinceMs: number;
}

/** A search for sizes that fill the teams gives up after this many dead ends. Another entry's search may still succeed. */
const MAX_DEAD_ENDS = 200;

const isBefore = (one: PoolEntry, other: PoolEntry): boolean =>
  one.rating < other.rating || (one.rating === other.rating && one.sinceMs < other.sinceMs);

/** The first place in a sorted list that is not before the entry; or with `last`, the first that is after it. */
function placeOf(sorted: readonly PoolEntry[], entry: PoolEntry, last = false): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (last ? !isBefore(entry, sorted[middle]) : isBefore(sorted[middle], entry)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Those who can be matched now, kept in order of rating so that a search looks only at neighbours. */
export class Pool<Entry extends PoolEntry> {
  readonly entries = new Set<Entry>();
  /** How many players that is. */
  players = 0;
  readonly #bySize = new Map<number, Entry[]>();

  add(entry: Entry): void {
    if (this.entries.has(entry)) return;
    const sorted = this.#bySize.get(entry.size) ?? [];
    sorted.splice(placeOf(sorted, entry, true), 0, entry);
    this.#bySize.set(entry.size, sorted);
    this.entries.add(entry);
    this.players += entry.size;
  }

  delete(entry: Entry): void {
    if (!this.entries.delete(entry)) return;
    const sorted = this.#bySize.get(entry.size) as Entry[];
    sorted.splice(sorted.indexOf(entry, placeOf(sorted, entry)), 1);
    if (sorted.length === 0) this.#bySize.delete(entry.size);
    this.players -= entry.size;
  }

  /** Full teams of `anchor` and the entries nearest to its rating, none further than `range`. It removes nothing. */
  findTeams(anchor: Entry, range: number, teams: number, teamSize: number): Entry[][] | undefined {
    const wanted = teams * teamSize - anchor.size;
    const candidates = [...this.#bySize].map(([size, sorted]) =>
      nearest(sorted, anchor, range, Math.floor(wanted / size)),
    );
    if (anchor.size > teamSize || candidates.flat().reduce((sum, { size }) => sum + size, 0) < wanted) return undefined;
    const order = fill(anchor, candidates, teams * teamSize, teamSize);
    return order && makeTeams(order, teams, teamSize);
  }
}

/** At most `count` others within range, the nearest first. Of two as near, the one that has waited longer. */
function nearest<Entry extends PoolEntry>(sorted: Entry[], anchor: Entry, range: number, count: number): Entry[] {
  const distance = (entry: Entry | undefined): number => (entry ? Math.abs(entry.rating - anchor.rating) : Number.NaN);
  const firstOf = (rating: number): number => placeOf(sorted, { size: 0, rating, sinceMs: -Infinity });
  const found: Entry[] = [];
  let above = firstOf(anchor.rating);
  // The way down goes by runs of one rating, and forwards within each, because that is the order of their waits.
  let [runStart, below, runEnd] = [above, above, above];
  while (found.length < count) {
    if (below === runEnd && runStart > 0) {
      runEnd = runStart;
      below = runStart = firstOf(sorted[runEnd - 1].rating);
    }
    const [lower, upper] = [below < runEnd ? sorted[below] : undefined, sorted[above]];
    const goesDown = lower && (!upper || (distance(lower) - distance(upper) || lower.sinceMs - upper.sinceMs) <= 0);
    const entry = sorted[goesDown ? below++ : above++];
    if (!(distance(entry) <= range)) break;
    if (entry !== anchor) found.push(entry);
  }
  return found;
}

/**
 * Entries in an order that fills one team after another exactly. `candidates` has a list for each size. Each step takes
 * the nearest entry that fits, and tries another size if that leaves seats which nobody can fill.
 */
function fill<Entry extends PoolEntry>(anchor: Entry, candidates: Entry[][], players: number, teamSize: number) {
  const order = [anchor];
  const used = candidates.map(() => 0);
  const distance = (kind: number): number => Math.abs(candidates[kind][used[kind]].rating - anchor.rating);
  const sinceMs = (kind: number): number => candidates[kind][used[kind]].sinceMs;
  let deadEnds = 0;
  const extend = (seated: number): boolean => {
    if (seated === players) return true;
    const free = teamSize - (seated % teamSize);
    const kinds = [...candidates.keys()].filter((kind) => candidates[kind][used[kind]]?.size <= free);
    for (const kind of kinds.sort((one, other) => distance(one) - distance(other) || sinceMs(one) - sinceMs(other))) {
      const entry = candidates[kind][used[kind]++];
      order.push(entry);
      if (extend(seated + entry.size)) return true;
      order.pop();
      used[kind]--;
      if (++deadEnds > MAX_DEAD_ENDS) break;
    }
    return false;
  };
  return extend(anchor.size) ? order : undefined;
}
