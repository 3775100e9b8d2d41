import { seededRandom } from "tautline/netsim";
import { hostWorld, joinWorld } from "tautline/sync";
import { whole } from "../report/format.ts";
import { defineArena } from "./arena.ts";
import { HERTZ, RTT_MS, squaredDistance, TICKS_PER_SNAPSHOT } from "./rules.ts";
import { scatter } from "./scatter.ts";
import { overSeeds } from "./seeds.ts";
import type { Settings } from "./settings.ts";
import { inSimulation } from "./simulation.ts";

const ENTITIES = 2000;
const NEAREST = 20;
const SIDE = 5000;
const CENTRE = { x: SIDE / 2, y: SIDE / 2 };
const CONDITIONS = { rttMs: RTT_MS, loss: 0.1, rateKbps: 4000 };
const MAX_NEAREST_MS = 3 * RTT_MS;
const MAX_ALL_MS = 1500;
const GIVE_UP_MS = 20_000;

/** From the call of `rooms.join`. */
interface Times {
  joinedMs: number;
  nearestMs: number;
  allMs: number;
}

function play(seed: number, rounded: boolean): Promise<Times> {
  const { sync, protocol } = defineArena(rounded);
  return inSimulation(protocol, seed, async (sim) => {
    const room = sim.server.rooms.create({ name: "arena" });
    const world = hostWorld(room, sync, {
      ticksPerSnapshot: TICKS_PER_SNAPSHOT,
      interest: { position: (entity) => entity, radius: SIDE },
    });
    room.on("join", (peer) => world.spawn({ kind: "player", ...CENTRE }, peer));
    const random = seededRandom(seed);
    const ids = scatter(ENTITIES, SIDE, random)
      .map((at) => ({ at, id: world.spawn({ kind: "pellet", ...at }, undefined, { static: true }) }))
      .sort((a, b) => squaredDistance(a.at, CENTRE) - squaredDistance(b.at, CENTRE))
      .map(({ id }) => id);

    const client = await sim.connect({ conditions: CONDITIONS });
    const view = joinWorld(client, sync, { input: () => ({}) });
    // The join falls anywhere between two snapshots.
    await sim.runFor((random() * TICKS_PER_SNAPSHOT * 1000) / HERTZ);
    const startMs = sim.nowMs;
    const times: Times = { joinedMs: Infinity, nearestMs: Infinity, allMs: Infinity };
    const note = (field: keyof Times): void => {
      times[field] = Math.min(times[field], sim.nowMs - startMs);
    };
    sim.every(HERTZ, (nowMs) => {
      view.update(nowMs);
      if (ids.slice(0, NEAREST).every((id) => view.entities.has(id))) note("nearestMs");
      if (ids.every((id) => view.entities.has(id))) note("allMs");
    });
    await sim.until(client.rooms.join(room.id));
    note("joinedMs");
    await sim.until(() => times.allMs < Infinity || sim.nowMs - startMs > GIVE_UP_MS);
    return times;
  });
}

/** How soon a player who joins a full world can draw it. */
export async function join(settings: Settings): Promise<void> {
  for (const rounded of [true, false]) {
    const world = `${whole(ENTITIES)} static entities in view, ${rounded ? "precision" : "floats"}`;
    await overSeeds(
      `worlds-join: ${world}; ${RTT_MS} ms, 10% loss, 4 Mbit/s`,
      settings,
      (seed) => play(seed, rounded),
      [
        { what: "ms until rooms.join resolves", of: ({ joinedMs }) => joinedMs },
        { what: `ms until the nearest ${NEAREST} are drawn`, of: ({ nearestMs }) => nearestMs, most: MAX_NEAREST_MS },
        { what: "ms until all are drawn", of: ({ allMs }) => allMs, most: MAX_ALL_MS },
      ],
    );
  }
}
