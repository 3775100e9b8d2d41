import { type Conditions, seededRandom } from "../../netsim/index.ts";
import { hostWorld, joinWorld } from "../index.ts";
import { game, hits, type Runner } from "./game.ts";
import { VirtualRoom } from "./match.ts";

export interface DuelResult {
  readonly shots: number;
  /** Shares, from 0 to 1. */
  readonly hitsWithRewind: number;
  readonly hitsWithout: number;
  readonly interpolated: number;
  readonly corrections: number;
  /** Shots that the shooter saw, less those that the server did. */
  readonly phantomShots: number;
  readonly meanDelayMs: number;
}

/**
 * Two players, each on a link of its own. One strafes, turning at random every 0.3 to 0.9 s. The other walks to and fro
 * 400 units away, and fires at the middle of where the first is drawn. Counted from the first frame.
 */
export function duel(seed: number, conditions: Conditions, seconds: number): DuelResult {
  const room = new VirtualRoom(seed);
  const { network } = room;
  const count = { shots: 0, seen: 0, withRewind: 0, without: 0, delayMs: 0, frames: 0 };
  const world = hostWorld(room, game, {
    onEffect(_, entity, id) {
      const past = world.rewind(id).get(targetId);
      count.shots++;
      if (past && hits(entity, past)) count.withRewind++;
      if (hits(entity, world.entities.get(targetId) as Runner)) count.without++;
    },
  });
  const [shooter, target] = [room.connect(conditions), room.connect(conditions)];
  world.spawn({ y: 400 }, shooter.peer);
  const targetId = world.spawn({}, target.peer);

  const random = seededRandom(seed);
  let turnAtMs = 0;
  let dx = 1;
  const strafing = joinWorld(target.client, game, {
    input() {
      if (network.nowMs >= turnAtMs) [dx, turnAtMs] = [-dx, network.nowMs + 300 + 600 * random()];
      return { dx };
    },
  });
  const endMs = network.nowMs + seconds * 1000;
  const shooting = joinWorld(shooter.client, game, {
    input() {
      const { self } = shooting;
      const drawn = shooting.entities.get(targetId);
      if (!self || !drawn) return {};
      const aim = Math.atan2(drawn.y - self.y, drawn.x - self.x);
      return { dy: Math.sin(network.nowMs / 300) / 2, aim, fire: network.nowMs < endMs };
    },
    onEffect: () => count.seen++,
  });
  target.animate((nowMs) => strafing.update(nowMs), 144);
  shooter.animate((nowMs) => {
    shooting.update(nowMs);
    count.delayMs += shooting.stats.delayMs;
    count.frames++;
  });
  network.runUntil(endMs + 1000);
  if (room.errors.length > 0) throw room.errors[0];

  const both = [shooting.stats, strafing.stats];
  return {
    shots: count.shots,
    hitsWithRewind: count.withRewind / count.shots,
    hitsWithout: count.without / count.shots,
    interpolated: Math.min(...both.map((s) => s.interpolated / (s.interpolated + s.extrapolated + s.frozen))),
    corrections: both[0].corrections + both[1].corrections,
    phantomShots: count.seen - count.shots,
    meanDelayMs: count.delayMs / count.frames,
  };
}
