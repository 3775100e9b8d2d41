import { seededRandom } from "tautline/netsim";
import { hostWorld, joinWorld, SnapshotEncoder } from "tautline/sync";
import { Soldier } from "../../examples/shooter/generated/shooter.js";
import { Bot } from "../../examples/shooter/server/bot.ts";
import { canSee } from "../../examples/shooter/server/match.ts";
import { SPAWNS } from "../../examples/shooter/shared/arena.ts";
import { sync } from "../../examples/shooter/shared/rules.ts";
import { duel } from "../../packages/sync/testing/duel.ts";
import { VirtualRoom } from "../../packages/sync/testing/match.ts";
import { printRows, race } from "./race.ts";

const BAD_LINK = { rttMs: 150, loss: 0.1 };
const PLAYERS = 16;
const SECONDS = 20;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function duels(): void {
  const rows = [["link", "shots", "hit, rewind", "hit, none", "corrections", "interpolated", "drawn behind"]];
  const links = {
    "150 ms, 10% loss": {},
    "with 30 ms jitter": { jitterMs: 30 },
    "lost in 40 ms fades": { fadeMs: 40 },
  };
  for (const [name, more] of Object.entries(links)) {
    const runs = [1, 2, 3, 4, 5].map((seed) => duel(seed, { ...BAD_LINK, ...more }, 60));
    const sum = (field: keyof (typeof runs)[0]): number => runs.reduce((total, run) => total + run[field], 0);
    const share = (field: keyof (typeof runs)[0]): string => percent(sum(field) / runs.length);
    const delay = `${(sum("meanDelayMs") / runs.length).toFixed(0)} ms`;
    const hits = [share("hitsWithRewind"), share("hitsWithout")];
    rows.push([name, `${sum("shots")}`, ...hits, `${sum("corrections")}`, share("interpolated"), delay]);
  }
  printRows("Shots at a strafing target: five seeds of 60 s on the virtual network", rows);
}

/** Bytes a second for each of 16 players who never stop running. Each is a bot with a connection of its own. */
function bandwidth(conditions: object, lineOfSight: boolean): string[] {
  const room = new VirtualRoom(1);
  const random = seededRandom(1);
  const visible = (soldier: Soldier, viewer?: Soldier): boolean => !lineOfSight || canSee(viewer as Soldier, soldier);
  // Never acknowledged, so always whole.
  const encoder = new SnapshotEncoder(Soldier);
  let wholeBytes = 0;
  const world = hostWorld(room, sync, {
    visible,
    onTick(tick) {
      encoder.capture(tick, world.entities);
      for (const viewer of world.entities.values()) {
        wholeBytes += encoder.stream().encode((id) => visible(world.entities.get(id) as Soldier, viewer)).length;
      }
    },
  });
  const players = Array.from({ length: PLAYERS }, (_, index) => {
    const player = room.connect(conditions);
    const bot = new Bot(random);
    const view = joinWorld(player.client, sync, {
      input: (): object => (view.self ? bot.play(view.self, view.entities.values()) : {}),
    });
    world.spawn({ ...SPAWNS[index], health: 100, life: 1, hue: 22 * index }, player.peer);
    player.animate((nowMs) => view.update(nowMs));
    return player;
  });
  room.network.runFor(SECONDS * 1000);
  const each = (bytes: number): string => (bytes / PLAYERS / SECONDS).toFixed(0);
  const total = (of: (player: (typeof players)[0]) => number): number => players.reduce((sum, one) => sum + of(one), 0);
  const deltaBytes = total((player) => player.snapshotBytes);
  const wire = (["down", "up"] as const).map((way) => each(total(({ pair }) => pair.link[way].stats.bytes)));
  return [each(wholeBytes), each(deltaBytes), percent(deltaBytes / wholeBytes), ...wire];
}

/** One tick of the server's own work, for players whose acknowledgements are ten ticks old. */
function serverCost(): void {
  const world = new Map(SPAWNS.map((spawn, id) => [id, { ...spawn, vx: 9, vy: -9, aim: 0, health: 100, hue: 99 }]));
  const encoder = new SnapshotEncoder<Soldier>(Soldier);
  const streams = SPAWNS.map(() => encoder.stream());
  let tick = 0;
  const step = (): void => {
    tick++;
    for (const soldier of world.values()) soldier.x = soldier.y = soldier.aim = 200 + ((tick * 9) % 1800);
  };
  const [deltas, plain] = race([
    () => {
      step();
      encoder.capture(tick, world);
      for (const stream of streams) {
        stream.acknowledge(tick - 10);
        stream.encode();
      }
    },
    () => {
      for (const _ of streams) for (const soldier of world.values()) Soldier.encode(soldier).finish();
    },
  ]);
  printRows("Encoding 16 moving soldiers, for each of 16 players and each tick", [
    ["Tautline's deltas", `${(deltas / PLAYERS).toFixed(1)} µs`],
    ["protobufjs, whole", `${(plain / PLAYERS).toFixed(1)} µs`],
  ]);
}

export async function run(): Promise<void> {
  duels();
  printRows(`Bytes a second for each of ${PLAYERS} players of the shooter, at 60 Hz`, [
    ["", "whole", "deltas", "ratio", "IP down", "IP up"],
    ["40 ms, all in view", ...bandwidth({ rttMs: 40 }, false)],
    ["150 ms, 10% loss, all in view", ...bandwidth(BAD_LINK, false)],
    ["150 ms, 10% loss, line of sight", ...bandwidth(BAD_LINK, true)],
  ]);
  serverCost();
}
