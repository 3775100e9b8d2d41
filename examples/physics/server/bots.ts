// Bots give the same inputs as people. A team's nearest car goes for the ball, and the others stay behind it.

import type { Ball, Car, Controls } from "../generated/physics.js";
import { FULL_LOCK, FULL_TANK } from "../shared/car.ts";
import {
  axesOf,
  clamp,
  dot,
  lengthOf,
  minus,
  plus,
  posOf,
  rotOf,
  unit,
  type Vector,
  velOf,
} from "../shared/geometry.ts";
import { GOAL, PITCH } from "../shared/pitch.ts";
import { attackOf } from "./kickoff.ts";

export const BOT_NAMES = ["Axle", "Piston", "Turbo", "Clutch", "Sprocket", "Diesel"];

const flat = ({ x, z }: Vector): Vector => ({ x, y: 0, z });

export function think(car: Car, cars: readonly Car[], ball: Ball): Partial<Controls> {
  const attack = attackOf(car.team);
  const toBall = flat(minus(posOf(ball), posOf(car)));
  const distance = lengthOf(toBall);
  // Where the ball will be when the car gets there, and the way that it should go from there.
  const meeting = flat(plus(posOf(ball), velOf(ball), Math.min(0.7, distance / 25)));
  const shot = unit(minus({ x: attack * (PITCH.halfLength + 2), y: 0, z: 0 }, meeting));
  /** 1 from straight behind the ball, and -1 from its wrong side. */
  const lineUp = dot(unit(toBall), shot);

  // It is a long way round from the wrong side of the ball.
  const cost = (each: Car): number =>
    lengthOf(minus(posOf(ball), posOf(each))) + Math.max(0, attack * (posOf(each).x - posOf(ball).x));
  const rank = cars.filter((other) => other.team === car.team && cost(other) < cost(car)).length;
  let target = plus(meeting, shot, -Math.min(7, 1.2 + distance * 0.6 * Math.min(1, 2 * (1 - lineUp))));
  // It passes beside the ball, or it would push it towards its own goal.
  if (lineUp < 0) target.z += 4 * Math.sign(-toBall.z || 1);
  if (rank === 1) target = { x: meeting.x - attack * 14, y: 0, z: meeting.z * 0.2 };
  if (rank > 1) target = { x: meeting.x - attack * 32, y: 0, z: GOAL.halfWidth * Math.sign(meeting.z) };
  target = { x: clamp(target.x, PITCH.halfLength - 1.5), y: 0, z: clamp(target.z, PITCH.halfWidth - 1.5) };

  const { nose, right } = axesOf(rotOf(car));
  const toTarget = flat(minus(target, posOf(car)));
  const arrived = rank > 0 && lengthOf(toTarget) < 5;
  const way = arrived ? toBall : toTarget;
  const angle = Math.atan2(dot(way, right), dot(way, nose));
  const overshoots = Math.abs(angle) > 0.7 && lengthOf(velOf(car)) > Math.max(5, 1.2 * lengthOf(way));
  const facesBall = dot(unit(toBall), nose) > 0.99;
  const stalled = distance < 4 && lengthOf(velOf(ball)) < 2;
  return {
    throttle: arrived ? 0 : overshoots ? -1 : 1,
    steer: Math.round(clamp(2 * angle, 1) * FULL_LOCK),
    boost: rank === 0 && Math.abs(angle) < 0.25 && car.fuel > (car.boost ? 0 : FULL_TANK * (0.3 + Math.random())),
    jump: distance < 4 && lineUp > 0.3 && posOf(ball).y > 2.5 && posOf(ball).y < 4.5,
    fire: facesBall && (stalled || (lineUp > 0.8 && distance < 22 && Math.random() < 0.08)),
  };
}
