// How a car drives. Its body is a box with no friction, and this stands in for its tyres and engine.

import type { RigidBody } from "@dimforge/rapier3d-compat";
import type { Car } from "../generated/physics.js";
import { axesOf, CAR_HALF_EXTENTS, clamp, dot, plus, posOf, rotOf, unit, type Vector, velOf } from "./geometry.ts";

export const FULL_LOCK = 8;
/** A boost burns three a tick, and one comes back in each tick without. */
export const FULL_TANK = 270;
/** In m/s. */
export const SPEED = { cruise: 15, boost: 24, jump: 9 };
/** In m/s². */
const ACCELERATION = { coast: 9, drive: 22, boost: 36, brake: 44 };
/** In radians a second. A car turns on the spot too, so it can always leave a wall. */
const TURN_RATE = 2.7;
/** The share of its sideways speed that a car loses in a tick. The rest is its drift. */
const GRIP = 0.14;
/** The share of the way to the wanted spin that a car goes in a tick. */
const AGILITY = { ground: 0.22, air: 0.07 };
/** How fast a car on its side turns back, in radians a second. */
const RIGHTING_RATE = 7;

export const isBoosting = (car: Car): boolean => car.boost && car.fuel > 0 && car.waitTicks === 0;

export function drive(car: Car, body: RigidBody, seconds: number): void {
  const { nose, roof, right } = axesOf(rotOf(car));
  const grounded = roof.y > 0.9 && posOf(car).y < CAR_HALF_EXTENTS.y + 0.1;
  const [waiting, boosting] = [car.waitTicks > 0, isBoosting(car)];
  if (waiting) car.waitTicks--;
  if (boosting) car.fuel = Math.max(0, car.fuel - 3);
  else if (!car.boost && car.fuel < FULL_TANK) car.fuel++;

  let vel = velOf(car);
  const speed = dot(vel, nose);
  const wanted = waiting ? 0 : boosting ? SPEED.boost : car.throttle * SPEED.cruise;
  const { coast, drive, boost, brake } = ACCELERATION;
  const acceleration = boosting ? boost : wanted === 0 ? coast : wanted * speed < 0 ? brake : drive;
  if (grounded || boosting) vel = plus(vel, nose, clamp(wanted - speed, acceleration * seconds));
  if (grounded) vel = plus(vel, right, -GRIP * dot(vel, right));
  if (grounded && car.jump && !waiting) vel.y = SPEED.jump;
  body.setLinvel(vel, true);

  // In reverse the tail goes the way that the wheel is turned.
  const turn = waiting ? 0 : (car.steer / FULL_LOCK) * TURN_RATE * (wanted < 0 && speed < 0 ? 1 : -1);
  // Upside down no way back is the shortest, so it rolls.
  const tilt = roof.y < -0.9 ? nose : { x: -roof.z, y: 0, z: roof.x };
  const wantedSpin = plus({ x: 0, y: turn, z: 0 }, roof.y < 0 ? unit(tilt) : tilt, RIGHTING_RATE);
  const spin = car.spin as Vector;
  const agility = posOf(car).y < CAR_HALF_EXTENTS.x + 0.2 ? AGILITY.ground : AGILITY.air;
  body.setAngvel(plus(spin, plus(wantedSpin, spin, -1), agility), true);
}
