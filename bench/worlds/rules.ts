import type { Stick } from "./generated/worlds.js";

export const HERTZ = 60;
export const TICK_MS = 1000 / HERTZ;
export const TICKS_PER_SNAPSHOT = 3;
export const RTT_MS = 100;
/** Units a second. */
export const SPEED = 200;
/** An entity comes into view at this distance, and leaves it at `LEAVE_FACTOR` times as far. */
export const RADIUS = 900;
export const LEAVE_FACTOR = 1.1;
export const TURN = 2 * Math.PI;
/** What Colyseus can put in 16 bits for a position and in 8 for an angle. */
export const PRECISION = { x: 0.125, y: 0.125, angle: TURN / 256 };

export interface Point {
  x: number;
  y: number;
}

export const squaredDistance = (a: Point, b: Point): number => (a.x - b.x) ** 2 + (a.y - b.y) ** 2;

export function steer(player: Point, { right, down }: Stick, seconds: number): void {
  player.x += Math.sign(right) * SPEED * seconds;
  player.y += Math.sign(down) * SPEED * seconds;
}

/** Controls that walk a player round a small square. */
export function patrol(): () => { right: number; down: number } {
  let tick = 0;
  return () => ({ right: ++tick & 32 ? 1 : -1, down: (tick + 16) & 32 ? 1 : -1 });
}
