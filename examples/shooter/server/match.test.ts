import { EventEmitter } from "node:events";
import { seededRandom } from "tautline/netsim";
import { joinWorld } from "tautline/sync";
import { expect, test } from "vitest";
import { VirtualRoom } from "../../../packages/sync/testing/match.ts";
import { WORST_LINK } from "../panel/serve-panel.ts";
import { FULL_TILT, KILLS_TO_WIN, sync, toAim } from "../shared/rules.ts";
import { Match } from "./match.ts";

/** A match on the virtual clock. Inputs and snapshots cross real connections, and other messages are noted or ignored. */
function startMatch(seed) {
  const room = new VirtualRoom(seed);
  const events = new EventEmitter();
  const match = new Match(
    Object.assign(room, {
      on: (event, listener) => events.on(event, listener),
      broadcast() {},
    }),
  );
  function join(name, conditions = {}) {
    const player = room.connect(conditions);
    const shots = [];
    const { send } = player.peer;
    Object.assign(player.peer, {
      id: name,
      user: { name },
      send: (kind, message) => (kind === "shot" ? shots.push(message) : send(kind, message)),
    });
    events.emit("join", player.peer);
    const id = match.world.idOf(player.peer);
    function leave() {
      room.remove(player);
      events.emit("leave", player.peer);
    }
    return { player, id, soldier: match.world.entities.get(id), shots, leave };
  }
  function run(ms) {
    room.network.runUntil(room.network.nowMs + ms);
    expect(room.errors).toEqual([]);
  }
  return { network: room.network, world: match.world, join, run };
}

/** One player stands and fires for 20 s at the middle of where it draws another, who runs to and fro. */
function shareOfHits(seed, conditions) {
  const { network, world, join, run } = startMatch(seed);
  const [shooter, target] = [join("Ada", conditions), join("Bob")];
  Object.assign(shooter.soldier, { x: 1300, y: 1600 });
  Object.assign(target.soldier, { x: 1600, y: 1600, health: 1e6 });
  const view = joinWorld(shooter.player.client, sync, {
    input() {
      const [self, drawn] = [view.self, view.entities.get(target.id)];
      return self && drawn ? { aim: toAim(Math.atan2(drawn.y - self.y, drawn.x - self.x)), fire: true } : {};
    },
  });
  shooter.player.animate((nowMs) => view.update(nowMs));
  const random = seededRandom(seed);
  let way = 1;
  (function strafe() {
    if (way * (target.soldier.y - 1600) > 150 + 300 * random()) way = -way;
    world.apply(target.id, { down: way * FULL_TILT });
    network.at(network.nowMs + 1000 / 60, strafe);
  })();
  run(20_000);
  expect(shooter.shots.length).toBeGreaterThan(100);
  return shooter.shots.filter((shot) => shot.victim === target.id).length / shooter.shots.length;
}

test.each([
  { rttMs: WORST_LINK.rttMs },
  { ...WORST_LINK, loss: 0 },
  { ...WORST_LINK, jitterMs: 50, loss: 0.2 },
  WORST_LINK,
])("aimed shots hit at %o", (conditions) => {
  const shares = [1, 2, 3, 4, 5].map((seed) => shareOfHits(seed, conditions));
  expect(Math.min(...shares)).toBeGreaterThan(0.95);
});

test("the winning kill begins a pause with the standings, in which nobody is hurt, and then a new round", () => {
  const { world, join, run } = startMatch(1);
  const [ada, bob, cy] = [join("Ada"), join("Bob"), join("Cy")];
  const { shared } = world;
  const table = (rows) => rows.map(({ name, kills, deaths }) => `${name} ${kills}-${deaths}`);
  function shoot(shooter, victim) {
    Object.assign(shooter.soldier, { x: 300, y: 200, reload: 0 });
    Object.assign(victim.soldier, { x: 500, y: 200, health: 1 });
    world.apply(shooter.id, { fire: true });
  }
  for (let kills = 1; kills < KILLS_TO_WIN; kills++) shoot(ada, bob);
  expect(shared.standings).toEqual([]);
  shoot(ada, bob);
  const standings = ["Ada 15-0", "Bob 0-15", "Cy 0-0"];
  expect([table(shared.standings), shared.pauseSeconds]).toEqual([standings, 6]);

  shoot(ada, cy);
  expect(cy.soldier.health).toBe(1);
  run(4005);
  ada.leave();
  join("Di");
  expect([table(shared.standings), shared.pauseSeconds]).toEqual([standings, 2]);
  expect(bob.soldier.health).toBe(0);

  run(2000);
  expect([table(shared.rows), shared.standings]).toEqual([["Bob 0-0", "Cy 0-0", "Di 0-0"], []]);
  for (const soldier of world.entities.values()) expect(soldier).toMatchObject({ health: 100, life: 1 });
  shoot(bob, cy);
  expect(table(shared.rows)).toEqual(["Bob 1-0", "Cy 0-1", "Di 0-0"]);
});
