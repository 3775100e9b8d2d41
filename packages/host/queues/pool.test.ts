import { expect, test } from "vitest";
import { seededRandom } from "../../netsim/index.ts";
import { Pool, type PoolEntry } from "./pool.ts";

const sum = (values: number[]): number => values.reduce((all, each) => all + each, 0);
const sizeOf = (team: PoolEntry[]): number => sum(team.map(({ size }) => size));
const solo = (rating: number, sinceMs = 0): PoolEntry => ({ size: 1, rating, sinceMs });

function poolOf(entries: PoolEntry[]): Pool<PoolEntry> {
  const pool = new Pool();
  for (const entry of entries) pool.add(entry);
  return pool;
}

/** A small pool of parties, and what a search from its first entry finds. */
function* searches(count: number, shapes: number[][]) {
  for (let seed = 1; seed <= count; seed++) {
    const random = seededRandom(seed);
    const below = (limit: number): number => Math.floor(random() * limit);
    const [teams, teamSize] = shapes[seed % shapes.length];
    const solos = random();
    const entries = Array.from({ length: teams + below(teams * teamSize + 2) }, (_, sinceMs) => ({
      size: random() < solos ** 2 ? 1 : 1 + below(teamSize),
      rating: 1000 + 10 * below(40),
      sinceMs,
    }));
    const range = 150 + below(300);
    const near = entries.filter(({ rating }) => Math.abs(rating - entries[0].rating) <= range);
    yield { seed, teams, teamSize, near, found: poolOf(entries).findTeams(entries[0], range, teams, teamSize) };
  }
}

/** By brute force: whether some of the entries, with the first among them, fill the teams. */
function canFill([first, ...others]: PoolEntry[], teams: number, teamSize: number): boolean {
  let states = new Set([[first.size, ...Array(teams - 1).fill(0)].sort().join()]);
  for (const { size } of others) {
    const next = new Set(states);
    for (const state of states) {
      const seats = state.split(",").map(Number);
      for (const [at, taken] of seats.entries()) {
        if (taken + size <= teamSize)
          next.add(
            seats
              .with(at, taken + size)
              .sort()
              .join(),
          );
      }
    }
    states = next;
  }
  return states.has(Array(teams).fill(teamSize).join());
}

/** Between the mean ratings of the strongest team and the weakest. */
function gapOf(teams: PoolEntry[][]): number {
  const means = teams.map((team) => sum(team.map(({ rating, size }) => rating * size)) / sizeOf(team));
  return Math.max(...means) - Math.min(...means);
}

/** By brute force: the least gap of two teams of these entries. */
function leastGap(entries: PoolEntry[]): number {
  let least = Infinity;
  for (let mask = 0; mask < 2 ** (entries.length - 1); mask++) {
    const teams = [0, 1].map((side) => entries.filter((_, at) => ((mask >> at) & 1) === side));
    if (sizeOf(teams[0]) === sizeOf(teams[1])) least = Math.min(least, gapOf(teams));
  }
  return least;
}

const TWO_TEAMS = [2, 3, 4, 5].map((teamSize) => [2, teamSize]);
const SHAPES = [...TWO_TEAMS, [1, 6], [2, 1], [2, 8], [3, 3], [4, 4], [4, 5], [6, 4], [8, 3]];

test("makes exact teams of whole parties, each once and within the range of the one who searches", () => {
  let matches = 0;
  for (const { seed, teams, teamSize, near, found } of searches(1000, SHAPES)) {
    if (!found) continue;
    matches++;
    const seated = found.flat();
    expect(found.map(sizeOf), `seed ${seed}`).toEqual(Array(teams).fill(teamSize));
    expect(seated, `seed ${seed}`).toContain(near[0]);
    expect(near.filter((entry) => seated.includes(entry)).length, `seed ${seed}`).toBe(seated.length);
  }
  expect(matches).toBeGreaterThan(250);
});

test("misses fewer than one in 500 of the matches that brute force finds", () => {
  const all = [...searches(3000, SHAPES)];
  const missed = all.filter(({ teams, teamSize, near, found }) => !found && canFill(near, teams, teamSize));
  expect(missed.length).toBeLessThan(all.filter(({ found }) => found).length / 500);
});

test("evens out two teams as well as brute force", () => {
  const excess = [...searches(2000, TWO_TEAMS)].flatMap(({ found }) =>
    found ? gapOf(found) - leastGap(found.flat()) : [],
  );
  expect(Math.max(...excess)).toBeLessThan(1e-9);
});

test("takes the nearest ratings, and none beyond the range", () => {
  const entries = [1000, 1300, 940, 1050, 700].map((rating) => solo(rating));
  const pool = poolOf(entries);
  const ratings = (range: number, players: number) =>
    pool
      .findTeams(entries[0], range, 1, players)?.[0]
      .map(({ rating }) => rating)
      .sort((one, other) => one - other);
  expect([ratings(49, 2), ratings(50, 2), ratings(500, 3)]).toEqual([undefined, [1000, 1050], [940, 1000, 1050]]);
});

test.each([
  [990, 990],
  [1010, 1010],
  [990, 1010],
  [1010, 990],
])("of two as near, at %i and %i, takes the one that has waited longer", (older, younger) => {
  const entries = [solo(1000, 0), solo(younger, 2), solo(older, 1)];
  expect(poolOf(entries).findTeams(entries[0], 100, 2, 1)?.flat()).toContain(entries[2]);
});

test("of those who came in the same instant, takes the first", () => {
  const entries = [solo(5), solo(5), solo(5)];
  expect(poolOf(entries).findTeams(entries[0], 0, 2, 1)?.flat()).toContain(entries[1]);
});

test("forgets exactly the entry that is deleted, among equal ones", () => {
  const entries = [solo(5), solo(5), solo(5)];
  const pool = poolOf([...entries, entries[0]]);
  pool.delete(entries[1]);
  pool.delete(entries[1]);
  expect(pool.players).toBe(2);
  expect(pool.findTeams(entries[0], 0, 1, 2)?.[0].map((entry) => entries.indexOf(entry))).toEqual([0, 2]);
});
