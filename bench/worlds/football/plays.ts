// The server's side of each play, and what is asked of the players' reports.

import { seededRandom } from "tautline/netsim";
import type { Room } from "tautline/server";
import { hostWorld } from "tautline/sync";
import { type Ball, type Car, Phase } from "../../../examples/physics/generated/physics.js";
import { ballAtKickoff, carAtKickoff } from "../../../examples/physics/server/kickoff.ts";
import {
  dot,
  lengthOf,
  minus,
  plus,
  posOf,
  unit,
  type Vector,
  velOf,
} from "../../../examples/physics/shared/geometry.ts";
import { HERTZ } from "../../../examples/physics/shared/rules.ts";
import type { Figure } from "../seeds.ts";
import { LARGE_CORRECTION } from "./ball-meter.ts";
import type { Report, Role } from "./driver.ts";
import { football, type protocol } from "./football.ts";

const WARM_UP_TICKS = 2 * HERTZ;
const KICKOFF_TICKS = 5 * HERTZ;
/** Cars wait on their spots for longer than a round trip, as in a real kick-off. */
const WAIT_TICKS = HERTZ / 2;
const ROCKETS = 1000;
const MAX_DEPTH = 0.15;

export interface Play {
  readonly title: string;
  readonly roles: Role[];
  /** Play ends after this many seconds, or else with the last rocket. All is left to settle for `restSeconds`. */
  readonly seconds?: number;
  readonly restSeconds: number;
  readonly figures: Figure<Result>[];
}

export interface Result {
  /** In the order of the roles. */
  readonly reports: Report[];
  /** Each rocket that the server made, by id. */
  readonly launches: Map<number, { pos: Vector; heading: Vector }>;
  readonly places: Map<number, Vector>;
}

/** Hosts a play, which begins when the room has a player for each role. Resolves when it is over. */
export function hostPlay(room: Room<typeof protocol>, play: Play, seed: number): Promise<Omit<Result, "reports">> {
  const { roles, seconds = Infinity, restSeconds } = play;
  const random = seededRandom(seed);
  const launches: Result["launches"] = new Map();
  const cars: Car[] = [];
  let [ticks, restTicks] = [-WARM_UP_TICKS, 0];
  return new Promise((over) => {
    const world = hostWorld(room, football, {
      onEffect(_effect, _car, _id, rocketId = 0) {
        const rocket = world.entities.get(rocketId);
        if (rocket) launches.set(rocketId, { pos: { ...posOf(rocket) }, heading: unit(velOf(rocket)) });
      },
      onTick() {
        for (const [id, each] of world.entities)
          if (each.kind === "rocket" && each.spent && !each.ticksLeft) world.despawn(id);
        if (cars.length < roles.length || ++ticks < 0) return;
        const playing = ticks < seconds * HERTZ && launches.size < ROCKETS;
        world.shared.phase = playing ? Phase.PLAY : Phase.OVER;
        if (playing && ticks % KICKOFF_TICKS === 0 && roles.includes("chase")) kickOff();
        if (playing || ++restTicks !== restSeconds * HERTZ) return;
        over({ launches, places: new Map([...world.entities].map(([id, each]) => [id, { ...posOf(each) }])) });
      },
    });
    const ball = world.entities.get(world.spawn({ kind: "ball", ...ballAtKickoff() })) as Ball;
    room.on("join", (peer) => {
      cars.push(world.entities.get(world.spawn({ kind: "car", ...carAtKickoff(cars.length) }, peer)) as Car);
    });
    function kickOff(): void {
      const kickoffs = ball.kickoffs + 1;
      Object.assign(ball, ballAtKickoff(), { kickoffs });
      for (const [seat, car] of cars.entries()) {
        Object.assign(car, carAtKickoff(seat), { kickoffs, waitTicks: WAIT_TICKS });
        car.pos = plus(posOf(car), { x: 8 * random() - 4, y: 0, z: 16 * random() - 8 });
      }
    }
  });
}

const worst =
  (of: (report: Report, result: Result) => number) =>
  (result: Result): number =>
    Math.max(...result.reports.map((report) => of(report, result)));

const degraded: Figure<Result> = { what: "frames degraded", of: worst((each) => each.degradedFrames) };
const ownDepth: Figure<Result> = {
  what: "m that a player's car is drawn inside the ball",
  of: worst((each) => each.ownDepth),
  most: MAX_DEPTH,
  decimals: 3,
};
const anyDepth: Figure<Result> = {
  what: "m that any car is drawn inside the ball",
  of: worst((each) => each.anyDepth),
  decimals: 3,
};
const largeCorrections: Figure<Result> = {
  what: `% of frames with a correction over ${100 * LARGE_CORRECTION} cm`,
  of: worst((each) => (100 * each.largeCorrectionFrames) / each.frames),
  decimals: 2,
};

function distanceFromServer({ places }: Report, result: Result): number {
  if (places.length !== result.places.size) return Infinity;
  return Math.max(...places.map(([id, x, y, z]) => lengthOf(minus({ x, y, z }, result.places.get(id) as Vector))));
}

function distanceFromPath({ sightings }: Report, { launches }: Result): number {
  const distances = sightings.map(({ id, start }) => {
    const launch = launches.get(id);
    const way = launch && minus(start, launch.pos);
    return way ? lengthOf(plus(way, launch.heading, -dot(way, launch.heading))) : Infinity;
  });
  return Math.max(...distances);
}

export const ALONE: Play = {
  title: "one player, with a kick-off every 5 s",
  roles: ["chase"],
  seconds: 30,
  restSeconds: 1,
  figures: [
    {
      what: "frames from a touch until the ball moves",
      of: worst((each) => (each.touches ? each.stillFrames : Infinity)),
      most: 1,
    },
    ownDepth,
    { ...largeCorrections, most: 1 },
    { what: "cm of the largest correction", of: worst((each) => 100 * each.largestCorrection), decimals: 1 },
    { what: "rollbacks", of: worst((each) => each.rollbacks) },
    degraded,
  ],
};

export const DUEL: Play = {
  title: "two players who both go for the ball, and then let it come to rest",
  roles: ["chase", "chase"],
  seconds: 30,
  restSeconds: 25,
  figures: [
    ownDepth,
    anyDepth,
    largeCorrections,
    {
      what: "mm from the server in the end",
      of: (result) => 1000 * worst(distanceFromServer)(result),
      most: 10,
      decimals: 1,
    },
    degraded,
  ],
};

export const BARRAGE: Play = {
  title: `one player fires ${ROCKETS.toLocaleString("en")} rockets as it drives, and another looks on`,
  roles: ["shoot", "watch"],
  restSeconds: 3,
  figures: [
    {
      what: "rockets not shown in their input's frame",
      of: ({ reports, launches }) =>
        launches.size - reports[0].sightings.filter(({ id, prompt }) => prompt && launches.has(id)).length,
      most: 0,
    },
    {
      what: "rockets shown twice, or never",
      of: worst(({ sightings }, { launches }) => Math.abs(sightings.length - launches.size)),
      most: 0,
    },
    { what: "mm of the longest step back", of: worst((each) => 1000 * each.stepBack), most: 0, decimals: 1 },
    { what: "rockets left in the end", of: worst((each) => each.rocketsLeft), most: 0 },
    { what: "ms that a spent rocket waits for the server", of: worst((each) => each.overstayMs) },
    {
      what: "mm off its path when the shooter first sees it",
      of: (result) => 1000 * distanceFromPath(result.reports[0], result),
      decimals: 1,
    },
    {
      what: "mm off its path when the other first sees it",
      of: (result) => 1000 * distanceFromPath(result.reports[1], result),
      decimals: 1,
    },
    degraded,
  ],
};

export const SCRUM: Play = {
  title: "six players who all go for the ball",
  roles: new Array<Role>(6).fill("chase"),
  seconds: 20,
  restSeconds: 1,
  figures: [ownDepth, anyDepth, largeCorrections, degraded],
};
