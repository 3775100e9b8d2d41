import { defineProtocol } from "tautline";
import { defineSync, hostWorld, joinWorld } from "tautline/sync";
import { simulate } from "tautline/testing";
import { Controls, Soldier } from "../../examples/shooter/generated/shooter.js";
import { SPAWNS } from "../../examples/shooter/shared/arena.ts";
import { FULL_TILT, move } from "../../examples/shooter/shared/rules.ts";
import { printRows } from "./race.ts";

const PLAYERS = 8;
const SECONDS = 60;
const FRAME_HERTZ = 60;
const LINK = { rttMs: 100, jitterMs: 20, loss: 0.1 };

/** Simulated time over real time, from `simulate` to the end of `close`. */
async function speedUp(hertz: number, seed: number): Promise<number> {
  const sync = defineSync({ entity: Soldier, input: Controls, move, hertz, blend: { x: "linear", y: "linear" } });
  const startMs = performance.now();
  const sim = simulate({ protocol: defineProtocol({ ...sync.messages }), seed });
  sim.server.on("room", (room) => {
    const world = hostWorld(room, sync);
    room.on("join", (peer) => world.spawn({ ...SPAWNS[room.peers.size], health: 100 }, peer));
  });
  sim.server.handle("sync.input", () => {});
  for (let player = 0; player < PLAYERS; player++) {
    const client = await sim.connect({ conditions: LINK });
    const input = () => ({ right: Math.round(FULL_TILT * Math.cos(player + sim.nowMs / 500)) });
    const view = joinWorld(client, sync, { input });
    sim.every(FRAME_HERTZ, (nowMs) => view.update(nowMs));
    await sim.until(client.rooms.quickJoin());
    await sim.until(() => view.entities.size === player + 1);
  }
  await sim.runFor(1000 * SECONDS);
  await sim.close();
  return sim.nowMs / (performance.now() - startMs);
}

export async function run(): Promise<void> {
  const rows = [["tick rate", "first run", "second", "third"]];
  for (const hertz of [20, 60]) {
    const row = [`${hertz} Hz`];
    for (const seed of [1, 2, 3]) row.push((await speedUp(hertz, seed)).toFixed(0));
    rows.push(row);
  }
  printRows(`Times real time in tautline/testing: ${PLAYERS} players with tautline/sync, 100 ms, 10% loss`, rows);
}
