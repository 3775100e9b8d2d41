import { expect, vi } from "vitest";
import type { Client } from "../../client/node.ts";
import type { JoinedRoom } from "../../core/index.ts";
import { Pool } from "../../host/queues/pool.ts";
import { Summoner } from "../../host/rooms/summoner.ts";
import type { Game } from "../../server/testing/rig.ts";
import type { SimulatedConnectOptions } from "../index.ts";
import { type Scene, type SceneOptions, testSeeds } from "./scene.ts";

/** These stories have many players and long waits, so they take fewer seeds than others unless more are asked for. */
const SEEDS = Number(process.env.TAUTLINE_SEEDS ?? 3);

export type Player = Client<Game>;
export type Node = Scene["server"];

export const GOOD_LINK = { conditions: { rttMs: 40 } };

const rating = ({ user }: { user: unknown }): number => (user as { elo: number }).elo;
const GAME: SceneOptions = {
  authenticate: (token) => ({ elo: Number(token ?? 1000) }),
  queues: {
    duel: { players: 2, teams: 2, rating, maxRange: 500 },
    doubles: { players: 4, teams: 2, rating },
  },
};

/** A story of a game with the queues `duel` and `doubles`, whose token is a rating. It must leave nothing in them. */
export function testQueues(name: string, options: SceneOptions, story: (scene: Scene) => Promise<void>): void {
  let played = 0;
  testSeeds(name, { ...GAME, ...options }, async (scene) => {
    if (++played > SEEDS) return;
    const summonses = new Set<object>();
    const { summon } = Summoner.prototype;
    vi.spyOn(Summoner.prototype, "summon").mockImplementation(function (this: Summoner, ...given) {
      const cancel = summon.apply(this, given);
      summonses.add(cancel);
      return () => void (summonses.delete(cancel) && cancel());
    });
    const pools = vi.spyOn(Pool.prototype, "add").mock.contexts as Pool<never>[];
    try {
      await story(scene);
      await scene.sim.close();
      expect([summonses.size, pools.filter(({ players }) => players > 0).length]).toEqual([0, 0]);
    } finally {
      // Vitest keeps each spy, and with its calls the whole simulation.
      vi.resetAllMocks().restoreAllMocks();
    }
  });
}

/** One call of `queue`. */
export class Wait {
  /** `"waiting"`, `"matched"`, `"aborted"` or the code that it was rejected with. */
  outcome = "waiting";
  room: JoinedRoom | undefined;
  readonly player: Player;
  readonly #controller = new AbortController();

  constructor(player: Player, queue = "duel", options: { party?: boolean; options?: object } = {}) {
    this.player = player;
    player.rooms.queue(queue, { ...options, signal: this.#controller.signal }).then(
      (room) => Object.assign(this, { outcome: "matched", room }),
      (error) => Object.assign(this, { outcome: error.code }),
    );
  }

  abort(): void {
    this.#controller.abort({ code: "aborted" });
  }
}

/** Runs time until all have settled, and gives their outcomes. */
export async function outcomes({ sim }: Scene, waits: Wait[], timeoutMs = 60_000): Promise<string[]> {
  await sim.until(() => waits.every(({ outcome }) => outcome !== "waiting"), { timeoutMs });
  return waits.map(({ outcome }) => outcome);
}

export async function expectOneMatch(scene: Scene, waits: Wait[], timeoutMs?: number): Promise<void> {
  expect(await outcomes(scene, waits, timeoutMs)).toEqual(waits.map(() => "matched"));
  expect(waits.map(({ player }) => player.room?.id)).toEqual(waits.map(() => waits[0].room?.id));
}

export async function players(scene: Scene, count: number, options?: SimulatedConnectOptions<Game>): Promise<Player[]> {
  const joined: Player[] = [];
  while (joined.length < count) joined.push(await scene.join(options));
  return joined;
}

/** Brings players together in an unlisted room. */
export async function gather({ sim }: Scene, ...[leader, ...others]: Player[]): Promise<JoinedRoom> {
  const room = await sim.until(leader.rooms.create({ name: "party", listed: false }));
  for (const other of others) await sim.until(other.rooms.joinByCode(room.code as string));
  return room;
}

/** The players that each match of these nodes has seated, from now on. */
export function recordMatches(nodes: Node[]): Map<string, string[]> {
  const seated = new Map<string, string[]>();
  for (const node of nodes) {
    node.on("room", (room) => {
      if (room.queue) room.on("join", ({ id }) => seated.set(room.id, [...(seated.get(room.id) ?? []), id]));
    });
  }
  return seated;
}

/**
 * Every match was full, and each wait has resolved if and only if its player was seated, in that match alone.
 * A match in `lost` ended with its node, so a player on its way there may never have heard of its seat.
 */
export function expectAgreement(seated: Map<string, string[]>, size: number, waits: Wait[], lost: string[] = []): void {
  expect([...seated.values()].filter(({ length }) => length !== size)).toEqual([]);
  for (const { player, room } of waits) {
    const counts = (id: string): boolean => id === room?.id || !lost.includes(id);
    const matches = [...seated].filter(([id, ids]) => ids.includes(player.id) && counts(id)).map(([id]) => id);
    // A page that has closed never hears of a seat that it was given just then.
    if (player.state === "closed" && !room) expect(matches.length).toBeLessThan(2);
    else expect(matches).toEqual(room ? [room.id] : []);
  }
}
