// The physics, which the server and every client step alike.

import {
  CoefficientCombineRule,
  ColliderDesc,
  type RigidBody,
  RigidBodyDesc,
  type World,
} from "@dimforge/rapier3d-compat";
import { rapierScene } from "tautline/rapier";
import type { Scene } from "tautline/sync";
import { drive } from "./car.ts";
import { BALL_RADIUS, CAR_HALF_EXTENTS, lengthOf, scaled } from "./geometry.ts";
import { makePitch } from "./pitch.ts";
import { fly } from "./rocket.ts";
import type { Entity } from "./rules.ts";

/** In m/s. A ball that is squeezed between two cars would leave at any speed. */
export const MAX_BALL_SPEED = 34;
/** Rapier looks this far ahead for contacts, in metres. A car and the ball close by up to 1 m in a tick. */
const LOOK_AHEAD = 1.2;

/** In kg. */
const [CAR_MASS, BALL_MASS] = [120, 30];
/** Four times a solid box's, so that steering wins against a wall that the engine pushes the car into. */
const CAR_INERTIA = { x: 120, y: 300, z: 240 };

function makeBody(entity: Entity, world: World): RigidBody {
  // A rocket has no collider: `fly` finds what it hits.
  if (entity.kind === "rocket") return world.createRigidBody(RigidBodyDesc.kinematicVelocityBased());
  // Whether a body sleeps is not in its message, so the two ends could disagree about it.
  const moving = RigidBodyDesc.dynamic().setCanSleep(false).setSoftCcdPrediction(LOOK_AHEAD);
  const { Min, Max } = CoefficientCombineRule;
  if (entity.kind === "car") {
    const { x, y, z } = CAR_HALF_EXTENTS;
    const car = world.createRigidBody(moving);
    const hull = ColliderDesc.cuboid(x, y, z).setFriction(0).setFrictionCombineRule(Min);
    world.createCollider(
      hull.setMassProperties(CAR_MASS, { x: 0, y: 0, z: 0 }, CAR_INERTIA, { x: 0, y: 0, z: 0, w: 1 }),
      car,
    );
    return car;
  }
  const ball = world.createRigidBody(moving.setGravityScale(0.7).setLinearDamping(0.3).setAngularDamping(0.5));
  const shape = ColliderDesc.ball(BALL_RADIUS).setMass(BALL_MASS).setRestitution(0.65).setRestitutionCombineRule(Max);
  world.createCollider(shape, ball);
  return ball;
}

function step(world: World, bodies: ReadonlyMap<number, RigidBody>, entities: ReadonlyMap<number, Entity>): void {
  for (const [id, entity] of entities) {
    if (entity.kind === "car") drive(entity, bodies.get(id) as RigidBody, world.timestep);
  }
  // After the cars, because `drive` sets their velocities and a blast adds to them.
  for (const [id, entity] of entities) {
    if (entity.kind === "rocket") fly(entity, bodies.get(id) as RigidBody, bodies, entities);
  }
  world.step();
  for (const [id, entity] of entities) if (entity.kind === "ball") limitSpeed(bodies.get(id) as RigidBody);
}

function limitSpeed(ball: RigidBody): void {
  const vel = ball.linvel();
  const speed = lengthOf(vel);
  if (speed > MAX_BALL_SPEED) ball.setLinvel(scaled(vel, MAX_BALL_SPEED / speed), true);
}

export const makeScene = (): Scene<Entity> => rapierScene({ world: makePitch(), body: makeBody, step });
