/** A player who waits alone, or a party. */
export interface Rated {
  readonly size: number;
  readonly rating: number;
}

/** Two teams with up to this many parties between them are divided in the best of all ways: 512 at most. */
const MAX_REDIVIDED = 10;
/** Each round evens out one pair of teams. */
const MAX_ROUNDS = 8;

const strengthOf = (team: readonly Rated[]): number => team.reduce((sum, { rating, size }) => sum + rating * size, 0);

/** Teams of equal size and of ratings as even as it can find. Taken in order, the entries must fill one after another. */
export function makeTeams<Entry extends Rated>(order: Entry[], count: number, teamSize: number): Entry[][] {
  const teams = balance(order, count, teamSize) ?? split(order, teamSize);
  for (let round = 0; round < Math.min(count - 1, MAX_ROUNDS); round++) {
    const strengths = teams.map(strengthOf);
    const [weak, strong] = [Math.min(...strengths), Math.max(...strengths)].map((each) => strengths.indexOf(each));
    const better = weak !== strong && redivide(teams[weak], teams[strong], teamSize);
    if (!better) break;
    [teams[weak], teams[strong]] = better;
  }
  return teams;
}

/** The most even way to divide two teams' entries, if that is better than the present one. */
function redivide<Entry extends Rated>(weak: Entry[], strong: Entry[], teamSize: number): Entry[][] | undefined {
  const entries = [...weak, ...strong];
  if (entries.length > MAX_REDIVIDED) return undefined;
  const total = strengthOf(entries);
  let leastGap = strengthOf(strong) - strengthOf(weak);
  let best = 0;
  // Each bit puts one entry in the first team. The last entry is always in the second.
  for (let bits = 1; bits < 1 << (entries.length - 1); bits++) {
    let size = 0;
    let strength = 0;
    for (let at = 0; bits >> at > 0; at++) {
      if (((bits >> at) & 1) === 0) continue;
      size += entries[at].size;
      strength += entries[at].size * entries[at].rating;
    }
    const gap = Math.abs(total - 2 * strength);
    if (size === teamSize && gap < leastGap) [leastGap, best] = [gap, bits];
  }
  return best === 0 ? undefined : [1, 0].map((bit) => entries.filter((_, at) => ((best >> at) & 1) === bit));
}

/** Puts each entry in the team that it evens out most, the largest first. Undefined if parties then do not fit. */
function balance<Entry extends Rated>(entries: Entry[], count: number, teamSize: number): Entry[][] | undefined {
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

function split<Entry extends Rated>(order: Entry[], teamSize: number): Entry[][] {
  const teams: Entry[][] = [];
  let seated = 0;
  for (const entry of order) {
    if (seated % teamSize === 0) teams.push([]);
    teams[teams.length - 1].push(entry);
    seated += entry.size;
  }
  return teams;
}
