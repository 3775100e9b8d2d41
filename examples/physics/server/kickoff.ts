// Where everything stands at a kick-off.

import { type Ball, type Car, Team } from "../generated/physics.js";
import { FULL_TANK } from "../shared/car.ts";
import { BALL_RADIUS, CAR_HALF_EXTENTS } from "../shared/geometry.ts";

/** Blue's spots. Orange's are these, turned half way round the centre. */
const SPOTS = [
  { x: -17, z: 0 },
  { x: -22, z: 10 },
  { x: -28, z: -5 },
];
export const SEATS = 2 * SPOTS.length;

const atRest = () => ({ vel: { x: 0, y: 0, z: 0 }, spin: { x: 0, y: 0, z: 0 } });

/** Seats go to the teams in turn. */
export const teamOf = (seat: number): Team => (seat % 2 === 0 ? Team.BLUE : Team.ORANGE);
/** The sign of x at the goal that a team attacks. */
export const attackOf = (team: Team): number => (team === Team.BLUE ? 1 : -1);

export function ballAtKickoff(): Partial<Ball> {
  return { pos: { x: 0, y: BALL_RADIUS, z: 0 }, rot: { x: 0, y: 0, z: 0, w: 1 }, ...atRest() };
}

export function carAtKickoff(seat: number): Partial<Car> {
  const team = teamOf(seat);
  const { x, z } = SPOTS[Math.floor(seat / 2)];
  const pos = { x: x * attackOf(team), y: CAR_HALF_EXTENTS.y, z: z * attackOf(team) };
  const rot = team === Team.BLUE ? { x: 0, y: 0, z: 0, w: 1 } : { x: 0, y: 1, z: 0, w: 0 };
  return { team, pos, rot, ...atRest(), fuel: FULL_TANK };
}
