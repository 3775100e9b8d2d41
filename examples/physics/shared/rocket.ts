// A rocket flies straight until it meets the ball, a wall or a rival, and then knocks away what is near.

import type { RigidBody } from "@dimforge/rapier3d-compat";
import type { Car, Rocket } from "../generated/physics.js";
import { axesOf, BALL_RADIUS, distanceToCar, lengthOf, minus, plus, posOf, rotOf, scaled, unit } from "./geometry.ts";
import { isOnPitch } from "./pitch.ts";
import type { Entity } from "./rules.ts";

export const BLAST_RADIUS = 4;
/** In m/s. */
const SPEED = 42;
/** How near a rocket must come. Twice this is more than it flies in a tick, so it passes through nothing. */
const REACH = 0.6;
const FLIGHT_TICKS = 70;
/** A spent rocket stays this long, so that a player who loses snapshots still sees its blast. */
const SPENT_TICKS = 20;
/** What a blast adds at its centre, in m/s, and to a car's spin in radians a second. */
const KNOCK = { away: 15, up: 8, spin: 16 };

export function launch(car: Readonly<Car>): Partial<Rocket> & { kind: "rocket" } {
  const heading = unit({ ...axesOf(rotOf(car)).nose, y: 0 });
  const pos = plus(posOf(car), { ...heading, y: 0.4 });
  return { kind: "rocket", pos, vel: scaled(heading, SPEED), team: car.team, ticksLeft: FLIGHT_TICKS };
}

/** The gap between a rocket and an entity's surface. It cannot harm its own team. */
function gap(rocket: Rocket, entity: Entity): number {
  if (entity.kind === "ball") return lengthOf(minus(posOf(entity), posOf(rocket))) - BALL_RADIUS;
  return entity.kind === "car" && entity.team !== rocket.team ? distanceToCar(entity, posOf(rocket)) : Infinity;
}

export function fly(
  rocket: Rocket,
  body: RigidBody,
  bodies: ReadonlyMap<number, RigidBody>,
  entities: ReadonlyMap<number, Entity>,
): void {
  if (rocket.ticksLeft > 0) rocket.ticksLeft--;
  if (rocket.spent) return;
  let bursts = rocket.ticksLeft === 0 || !isOnPitch(posOf(rocket));
  for (const entity of entities.values()) bursts ||= gap(rocket, entity) < REACH;
  if (!bursts) return;

  rocket.spent = true;
  rocket.ticksLeft = SPENT_TICKS;
  body.setLinvel({ x: 0, y: 0, z: 0 }, true);
  for (const [id, entity] of entities) {
    const strength = Math.min(1, 1 - gap(rocket, entity) / BLAST_RADIUS);
    if (strength <= 0) continue;
    const target = bodies.get(id) as RigidBody;
    const away = unit({ ...minus(posOf(entity), posOf(rocket)), y: 0 });
    target.setLinvel(plus(target.linvel(), { ...scaled(away, KNOCK.away), y: KNOCK.up }, strength), true);
    target.setAngvel(plus(target.angvel(), { x: away.z, y: 0, z: -away.x }, KNOCK.spin * strength), true);
  }
}
