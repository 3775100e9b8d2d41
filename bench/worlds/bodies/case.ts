import { defineProtocol } from "tautline";
import { seededRandom } from "tautline/netsim";
import { defineSync, hostWorld, joinWorld, kinds } from "tautline/sync";
import { Body, Player, Stick } from "../generated/worlds.js";
import { HERTZ, RTT_MS } from "../rules.ts";
import { overSeeds } from "../seeds.ts";
import type { Settings } from "../settings.ts";
import { inSimulation } from "../simulation.ts";
import { degreesBetween, metresBetween, type Pose, Tumbler } from "./tumbler.ts";

const BODIES = 40;
const POSITION_STEPS = [0.002, 0.001];
const ROTATION_STEP = 0.001;
const WARM_UP_MS = 2000;
const MEASURED_MS = 10_000;
const MAX_BYTES = 10;
const MAX_ERROR_MM = 2;
const MAX_ERROR_DEGREES = 0.2;
/** A snapshot is compared with the best fit among so many of the server's last ticks. */
const KEPT_TICKS = 15;
/** Often enough to see every snapshot. */
const LOOK_HERTZ = 4 * HERTZ;

interface Run {
  /** For each update of one body. */
  readonly bodyBytes: number;
  readonly wireBytes: number;
  readonly errorMm: number;
  readonly errorDegrees: number;
}

function play(seed: number, positionStep: number): Promise<Run> {
  const sync = defineSync({
    entity: kinds({ body: Body, player: Player }),
    input: Stick,
    move() {},
    blend: { pos: "vector", rot: "quaternion" },
    precision: { pos: positionStep, rot: ROTATION_STEP },
  });
  return inSimulation(defineProtocol(sync.messages), seed, async (sim) => {
    const random = seededRandom(seed);
    const tumblers = Array.from({ length: BODIES }, () => new Tumbler(random));
    const history: Pose[][] = [];
    const room = sim.server.rooms.create({ name: "arena" });
    const world = hostWorld(room, sync, {
      onTick() {
        for (const [index, tumbler] of tumblers.entries()) {
          tumbler.step();
          Object.assign(world.entities.get(ids[index]) as object, structuredClone(tumbler.pose));
        }
        if (history.push(tumblers.map(({ pose }) => pose)) > KEPT_TICKS) history.shift();
      },
    });
    const ids = tumblers.map(({ pose }) => world.spawn({ kind: "body", ...pose }));
    room.on("join", (peer) => world.spawn({ kind: "player" }, peer));

    const client = await sim.connect({ conditions: { rttMs: RTT_MS } });
    const view = joinWorld(client, sync, { input: () => ({}) });
    sim.every(HERTZ, (nowMs) => view.update(nowMs));
    await sim.until(client.rooms.join(room.id));
    await sim.runFor(WARM_UP_MS);

    const ticksSeen = new Set<Pose[]>();
    let [metres, degrees] = [0, 0];
    sim.every(LOOK_HERTZ, () => {
      const copies = ids.map((id) => view.latest.get(id) as Pose);
      const worst = (truth: Pose[], between: typeof metresBetween): number =>
        Math.max(...copies.map((copy, index) => between(copy, truth[index])));
      const errors = history.map((truth) => worst(truth, metresBetween));
      const truth = history[errors.indexOf(Math.min(...errors))];
      ticksSeen.add(truth);
      metres = Math.max(metres, worst(truth, metresBetween));
      degrees = Math.max(degrees, worst(truth, degreesBetween));
    });
    const totals = (): number[] => [world.stats.bytesByKind.body, sim.linkOf(client).down.stats.bytes];
    const before = totals();
    await sim.runFor(MEASURED_MS);
    const updates = BODIES * Math.min(ticksSeen.size, (MEASURED_MS / 1000) * HERTZ);
    const [bodyBytes, wireBytes] = totals().map((total, index) => (total - before[index]) / updates);
    return { bodyBytes, wireBytes, errorMm: 1000 * metres, errorDegrees: degrees };
  });
}

/** The bytes that a moving rigid body takes, and how far its copy is off. */
export async function bodies(settings: Settings): Promise<void> {
  for (const step of POSITION_STEPS) {
    const precision = `precision { pos: ${step}, rot: ${ROTATION_STEP} }`;
    const title = `worlds-bodies: ${BODIES} tumbling bodies at ${HERTZ} Hz, ${precision}; ${RTT_MS} ms`;
    await overSeeds(title, settings, (seed) => play(seed, step), [
      { what: "B an update", of: ({ bodyBytes }) => bodyBytes, most: MAX_BYTES, decimals: 2 },
      { what: "B an update, with every header", of: ({ wireBytes }) => wireBytes, decimals: 2 },
      { what: "mm off, at worst", of: ({ errorMm }) => errorMm, most: MAX_ERROR_MM, decimals: 2 },
      { what: "degrees off, at worst", of: ({ errorDegrees }) => errorDegrees, most: MAX_ERROR_DEGREES, decimals: 3 },
    ]);
  }
}
