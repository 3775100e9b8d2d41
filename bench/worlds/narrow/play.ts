import { type Conditions, seededRandom } from "tautline/netsim";
import { hostWorld, joinWorld } from "tautline/sync";
import { defineArena } from "../arena.ts";
import { isCopyOf } from "../likeness.ts";
import { HERTZ, patrol, TICKS_PER_SNAPSHOT } from "../rules.ts";
import { scatter } from "../scatter.ts";
import { inSimulation } from "../simulation.ts";
import { Walker } from "../walker.ts";
import { GapMeter } from "./gap-meter.ts";

export const ENTITIES = 20_000;
export const MOVERS = 300;
export const MOVING_MS = 30_000;
/** How long the client has to become exact, once movement has stopped. */
export const SETTLE_MS = 30_000;
const SIDE = 8000;
const TICKS_PER_LINE = 12;
const LINE = "Has anyone been to the far corner yet?";

export interface Age {
  /** When the frame was drawn or the line was sent, since the call of `rooms.join`. */
  readonly atMs: number;
  readonly ageMs: number;
}

export interface Run {
  /** Of the player's own entity at each frame, and of each chat line as it arrived. */
  readonly own: Age[];
  readonly chat: Age[];
  /** From the call of `rooms.join` until every entity was drawn. */
  readonly allMs: number;
  readonly longestGapMs: number;
  /** From the end of movement until every entity was drawn as the server has it. */
  readonly exactMs: number;
}

/** One player joins a world that is far more than the link can carry at once. */
export function play(seed: number, conditions: Conditions): Promise<Run> {
  const { sync, protocol } = defineArena(true);
  return inSimulation(protocol, seed, async (sim) => {
    const random = seededRandom(seed);
    const room = sim.server.rooms.create({ name: "arena" });
    let moving = true;
    /** The player's `score` is the tick, which tells the client's copy's age. */
    const tickTimes: number[] = [];
    const lineTimes: number[] = [];
    const world = hostWorld(room, sync, {
      ticksPerSnapshot: TICKS_PER_SNAPSHOT,
      interest: { position: (entity) => entity, radius: 2 * SIDE },
      onTick(tick) {
        if (!moving) return;
        tickTimes[tick] = sim.nowMs;
        for (const [id, walker] of walkers) {
          const entity = world.entities.get(id);
          walker.step();
          if (entity?.kind === "player") walker.pose(entity);
        }
        for (const peer of room.peers) {
          const entity = world.entities.get(world.idOf(peer) ?? 0);
          if (entity?.kind === "player") entity.score = tick;
          if (tick % TICKS_PER_LINE === 0) peer.send("chat", { index: lineTimes.push(sim.nowMs) - 1, text: LINE });
        }
      },
    });
    room.on("join", (peer) => world.spawn({ kind: "player", x: SIDE / 2, y: SIDE / 2 }, peer));
    for (const at of scatter(ENTITIES - MOVERS, SIDE, random)) {
      world.spawn({ kind: "pellet", ...at }, undefined, { static: true });
    }
    const walkers = new Map<number, Walker>();
    while (walkers.size < MOVERS) {
      const walker = new Walker(SIDE, random);
      walkers.set(world.spawn({ kind: "player", x: walker.x, y: walker.y }), walker);
    }

    const client = await sim.connect({ conditions });
    const controls = patrol();
    const view = joinWorld(client, sync, { input: () => (moving ? controls() : {}) });
    const startMs = sim.nowMs;
    const ageSince = (thenMs: number): Age => ({ atMs: thenMs - startMs, ageMs: sim.nowMs - thenMs });
    const [own, chat]: Age[][] = [[], []];
    const gaps = new GapMeter([...walkers.keys()]);
    let allMs = Infinity;
    client.handle("chat", ({ index }) => chat.push(ageSince(lineTimes[index])));
    sim.every(HERTZ, (nowMs) => {
      view.update(nowMs);
      if (view.entities.size > ENTITIES) allMs = Math.min(allMs, nowMs - startMs);
      if (!moving) return;
      const self = view.latest.get(view.selfId ?? 0);
      const stateMs = (self?.kind === "player" && tickTimes[self.score]) || startMs;
      own.push({ atMs: nowMs - startMs, ageMs: nowMs - stateMs });
      gaps.look(view.latest, nowMs);
    });
    await sim.until(client.rooms.join(room.id));
    await sim.runFor(startMs + MOVING_MS - sim.nowMs);

    moving = false;
    const stoppedMs = sim.nowMs;
    const isExact = (): boolean =>
      view.entities.size === world.entities.size &&
      [...world.entities].every(([id, truth]) => {
        const copy = view.entities.get(id);
        return copy !== undefined && isCopyOf(truth, copy, true);
      });
    let exactMs = Infinity;
    while ((exactMs === Infinity || chat.length < lineTimes.length) && sim.nowMs - stoppedMs < SETTLE_MS) {
      await sim.runFor(100);
      exactMs = isExact() ? Math.min(exactMs, sim.nowMs - stoppedMs) : Infinity;
    }
    chat.push(...lineTimes.slice(chat.length).map(ageSince));
    return { own, chat, allMs, longestGapMs: gaps.longestMs, exactMs };
  });
}
