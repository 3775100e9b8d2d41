import { expect, test } from "vitest";
import { schemaOf } from "../schema/rules.ts";
import { arena } from "../testing/arena.ts";
import { GhostSet } from "./ghost-set.ts";
import { Replica } from "./replica.ts";
import { SentSnapshots } from "./sent-snapshots.ts";

const schema = schemaOf(arena);
const NO_BITMAP = new Uint8Array(0);

function pellet(key) {
  const state = schema.pack({ kind: "pellet" });
  return new Replica(key, schema, schema.unpack(state), state);
}

function shown(ghosts, replica) {
  const ghost = ghosts.enter(replica);
  ghosts.show(ghost, true);
  return ghost;
}

test("late answers for an entity that has gone say nothing of the one that has its ghost now", () => {
  const ghosts = new GhostSet();
  const sent = new SentSnapshots(ghosts, 16);
  const acknowledge = (sequence) => sent.acknowledge(sequence, NO_BITMAP, 0, 0);
  const [gone, next] = [pellet(2), pellet(3)];
  const ghost = shown(ghosts, gone);
  sent.begin(1).add(ghost, gone.version);
  ghosts.leave(ghost, true);
  sent.begin(2).add(ghost, undefined);
  sent.begin(3).add(ghost, undefined);
  acknowledge(2);

  expect(shown(ghosts, next)).toBe(ghost);
  sent.begin(4).add(ghost, next.version);
  acknowledge(1);
  expect(ghost.base).toBeUndefined();
  ghosts.leave(ghost, false);
  acknowledge(3);
  expect(ghost).toMatchObject({ held: true, owed: true });
});

test("a player through whose view 10,000 entities pass keeps about as many ghosts as it sees at once", () => {
  const ghosts = new GhostSet();
  const crowd = Array.from({ length: 5000 }, (_, key) => shown(ghosts, pellet(key)));
  for (const ghost of crowd.splice(100)) ghosts.leave(ghost, false);
  const used = new Set(crowd);
  for (let key = 5000; key < 10_000; key++) {
    ghosts.shed();
    ghosts.leave(crowd.shift(), false);
    crowd.push(shown(ghosts, pellet(key)));
    used.add(crowd.at(-1));
  }
  expect(ghosts.ghosts).toHaveLength(100);
  expect(used.size).toBe(100);
});

test("an entity that comes into view in mid-move owes each later step, and nothing once it has stopped", () => {
  const ghosts = new GhostSet();
  const replica = pellet(2);
  const owedAfter = (step, tick) => {
    replica.entity.x += step;
    replica.capture(tick);
    ghosts.oweWatched();
    return ghosts.changed.splice(0).filter((ghost) => ghost.owed && !ghosts.settle(ghost)).length;
  };
  owedAfter(1, 1);
  ghosts.settle(shown(ghosts, replica));
  expect([1, 1, 0, 0, 0, 1].map((step, index) => owedAfter(step, 2 + index))).toEqual([1, 1, 1, 0, 0, 1]);
});
