/** A player who waits alone, or a party. Its fields must not change while it is in a pool. */
export interface PoolEntry {
  readonly size: number;
  readonly rating: number;
  /** When it began to wait. */
  readonly sinceMs: number;
}

/** A search for sizes that fill the teams gives up after this many dead ends. Another entry's search may still succeed. */
const MAX_DEAD_ENDS = 200;

const isBefore = (one: PoolEntry, other: PoolEntry): boolean =>
  one.rating < other.rating || (one.rating === other.rating && one.sinceMs < other.sinceMs);

/** The first place in a sorted list that is not before the entry. */
function placeOf(sorted: readonly PoolEntry[], entry: PoolEntry): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(sorted[middle], entry)) low = middle + 1;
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
    sorted.splice(placeOf(sorted, entry), 0, entry);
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
    return order && (balance(order, teams, teamSize) ?? split(order, teamSize));
  }
}

/** At most `count` others within range, the nearest first. Of two as near, the one that has waited longer. */
function nearest<Entry extends PoolEntry>(sorted: Entry[], anchor: Entry, range: number, count: number): Entry[] {
  const distance = (at: number): number => (sorted[at] ? Math.abs(sorted[at].rating - anchor.rating) : Number.NaN);
  const found: Entry[] = [];
  let above = placeOf(sorted, anchor);
  let below = above - 1;
  while (found.length < count && (distance(below) <= range || distance(above) <= range)) {
    const goesUp = below < 0 || distance(above) < distance(below);
    const entry = sorted[goesUp ? above++ : below--];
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

/** Puts each entry in the team that it evens out most, the largest first. Undefined if parties then do not fit. */
function balance<Entry extends PoolEntry>(entries: Entry[], count: number, teamSize: number): Entry[][] | undefined {
  const teams = Array.from({ length: count }, () => ({ entries: [] as Entry[], size: 0, strength: 0 }));
  // Counted from the mean, so that an empty seat stands for an average player.
  const mean = entries.reduce((sum, { rating, size }) => sum + rating * size, 0) / (count * teamSize);
  const edge = ({ rating, size }: Entry): number => (rating - mean) * size;
  for (const entry of [...entries].sort(
    (one, other) => other.size - one.size || Math.abs(edge(other)) - Math.abs(edge(one)),
  )) {
    const sign = edge(entry) < 0 ? -1 : 1;
    let best: (typeof teams)[number] | undefined;
    for (const team of teams) {
      if (team.size + entry.size <= teamSize && (!best || sign * team.strength < sign * best.strength)) best = team;
    }
    if (!best) return undefined;
    best.entries.push(entry);
    best.size += entry.size;
    best.strength += edge(entry);
  }
  return teams.map((team) => team.entries);
}

function split<Entry extends PoolEntry>(order: Entry[], teamSize: number): Entry[][] {
  const teams: Entry[][] = [];
  let seated = 0;
  for (const entry of order) {
    if (seated % teamSize === 0) teams.push([]);
    teams[teams.length - 1].push(entry);
    seated += entry.size;
  }
  return teams;
}
