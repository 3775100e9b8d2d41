// One match, told once for pages and for Node clients. It asserts with node:assert, which suits both test runners.

import assert from "node:assert/strict";
import type { Client } from "tautline/client";
import type { Server } from "tautline/server";
import type { HostOptions } from "tautline/sync";
import type { Build } from "./builds.ts";
import {
  BEACON,
  defineGame,
  fieldsOf,
  HERTZ,
  type Player,
  play,
  type Shot,
  type Unit,
  type Variant,
  type WorldProtocol,
} from "./world-game.ts";

export interface Cast {
  readonly variant: Variant;
  readonly serverBuild: Build;
  readonly server: Server<WorldProtocol, unknown>;
  /** Connects the player under test, and has it join this room. */
  enter(roomId: string): Promise<Player>;
  /** A second client, of the server's build. */
  readonly rival: Client<WorldProtocol>;
  eventually(check: () => Promise<void>): Promise<unknown>;
}

const START = {
  x: -40,
  y: 0.5,
  fuel: 1000.1,
  heading: 0.25,
  dial: 350,
  life: 1,
  name: "Zoë",
  hidden: false,
  items: [1, 300, 70_000],
  gear: { label: "laser", charge: -7 },
  colour: 0xffee_ddcc,
};
/** Ten steps that add up to 55, with a shot after the fourth. */
const WALK = Array.from({ length: 10 }, (_, index) => ({ dx: index + 1, turn: 0.125, fire: index === 3 }));

export async function playMatch({ variant, serverBuild, server, enter, rival, eventually }: Cast): Promise<void> {
  const tuned = variant === "tuned";
  const walked = { ...START, x: 15, y: -13.25, heading: 1.5, fuel: START.fuel - (10 * HERTZ[variant]) / 8 };
  const hits: { id: number; shot: Shot | undefined; rewound: number }[] = [];
  const tuning: HostOptions<Unit, unknown> = {
    visible: (unit) => !unit.hidden,
    maxRewindMs: 10_000,
    ticksPerSnapshot: 2,
  };
  const room = server.rooms.create({ name: "arena" });
  const world = serverBuild.sync.hostWorld(room, defineGame(serverBuild, variant).sync, {
    onTick: (tick): void => change(BEACON.id, { x: tick * BEACON.speed }),
    onEffect: (shot, _, id): void =>
      void hits.push({ id, shot, rewound: world.rewind(id).get(BEACON.id)?.x ?? Number.NaN }),
    ...(tuned ? tuning : {}),
  });
  const unit = (id: number): Unit => world.entities.get(id) ?? assert.fail(`The server has no entity ${id}`);
  const change = (id: number, fields: Partial<Unit>): void => void Object.assign(unit(id), fields);
  world.spawn({});
  room.on("join", (peer) => world.spawn(START, peer));
  const [self, other] = [2, 3];

  const player = await enter(room.id);
  const sees = (entities: Record<number, Partial<Unit>>): Promise<unknown> =>
    eventually(async () => {
      const { selfId, latest, drawn } = await player.view();
      assert.deepEqual({ selfId, latest }, { selfId: self, latest: entities });
      assert.deepEqual(drawn, entities);
    });
  await sees({ [self]: START });

  // Its inputs move it on the server, exactly as it predicted.
  await player.press(WALK);
  await sees({ [self]: walked });
  assert.deepEqual(fieldsOf(unit(self)), walked);
  const { shots, stats } = await player.view();
  assert.equal(stats.corrections, 0);
  assert.deepEqual(shots, [{ from: -30, aim: shots[0]?.aim }]);
  assert.deepEqual(hits, [{ id: self, shot: shots[0], rewound: hits[0]?.rewound }]);
  // The server rewinds to the picture that the player aimed at, which inputs give in sixteenths of a tick.
  if (tuned) assertNear(hits[0].rewound, shots[0].aim, BEACON.speed / 16);

  // Another player comes, walks, changes in every kind of field, passes out of sight and back, and leaves.
  const second = play(serverBuild, variant, rival);
  const frames = setInterval(() => second.frame(performance.now()), 16);
  rival.once("close", () => clearInterval(frames));
  await rival.rooms.join(room.id);
  await sees({ [self]: walked, [other]: START });
  second.press(WALK);
  await sees({ [self]: walked, [other]: walked });
  const changed = { ...walked, x: 0, fuel: -1e100, life: 2, name: "", items: [9], gear: null, colour: 1 };
  change(other, changed);
  await sees({ [self]: walked, [other]: changed });
  change(other, { hidden: true });
  await sees(tuned ? { [self]: walked } : { [self]: walked, [other]: { ...changed, hidden: true } });
  change(other, START);
  await sees({ [self]: walked, [other]: START });
  await rival.close();
  await sees({ [self]: walked });

  // The server has the last word: one shove is one correction, which counts only in a blended field.
  change(self, { x: 500 });
  await sees({ [self]: { ...walked, x: 500 } });
  const last = await player.view();
  assert.equal(last.stats.corrections, tuned ? 1 : 0);
  assert.deepEqual([last.mispredictions, last.stats.dropped, world.dropped], [0, 0, 0]);

  // Snapshots carry the server's ticks, and the picture is of the moment that the client says it is.
  const step = BEACON.speed * (tuned ? 2 : 1);
  for (const { tick, drawn, latest } of last.beacon) {
    assert.equal(latest % step, 0);
    if (tuned) assertNear(drawn, tick * BEACON.speed, 1);
  }
  assert.equal(
    last.beacon.some(({ drawn }) => drawn % step !== 0),
    tuned,
  );
}

function assertNear(actual: number, expected: number, tolerance: number): void {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}
