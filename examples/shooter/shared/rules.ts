import { defineSync } from "tautline/sync";
import { Controls, Scores, Soldier } from "../generated/shooter.js";
import { blocked, clearShare, type Point, RADIUS } from "./arena.ts";

export const QUICK_PLAY = "Quick play";
export const FULL_HEALTH = 100;
export const KILLS_TO_WIN = 15;
export const RELOAD_TICKS = 8;
export const RANGE = 1500;
/** Units of `aim` in a full turn. */
export const TURN = 2048;
/** A stick pushed all the way. */
export const FULL_TILT = 10;
/** Centimetres a tick, and the most that changes in one. */
const SPEED = 13;
const ACCELERATION = 3;

export const toRadians = (aim: number): number => (aim / TURN) * 2 * Math.PI;
export const toAim = (radians: number): number => Math.round((radians / (2 * Math.PI)) * TURN) & (TURN - 1);

/** One tick of one soldier. The server runs it for the truth, and the client to predict that. */
export function move(soldier: Soldier, controls: Controls): "shot" | undefined {
  if (soldier.health === 0) return undefined;
  // Controls come from the player, so no value of them may give more than full speed.
  const tilt = Math.max(FULL_TILT, Math.sqrt(controls.right ** 2 + controls.down ** 2));
  soldier.vx = approach(soldier.vx, Math.round((SPEED * controls.right) / tilt));
  soldier.vy = approach(soldier.vy, Math.round((SPEED * controls.down) / tilt));
  while (soldier.vx !== 0 && blocked(soldier.x + soldier.vx, soldier.y)) soldier.vx -= Math.sign(soldier.vx);
  soldier.x += soldier.vx;
  while (soldier.vy !== 0 && blocked(soldier.x, soldier.y + soldier.vy)) soldier.vy -= Math.sign(soldier.vy);
  soldier.y += soldier.vy;
  soldier.aim = controls.aim % TURN;

  if (soldier.reload > 0) soldier.reload--;
  if (!controls.fire || soldier.reload > 0) return undefined;
  soldier.reload = RELOAD_TICKS;
  return "shot";
}

function approach(value: number, goal: number): number {
  return value + Math.max(-ACCELERATION, Math.min(ACCELERATION, goal - value));
}

export const sync = defineSync({
  entity: Soldier,
  input: Controls,
  shared: Scores,
  move,
  blend: { x: "linear", y: "linear", aim: { turn: TURN } },
  teleported: (from, to) => from.life !== to.life,
});

/** Follows a shot to the first wall or living soldier. `victim` is 0 for a miss. */
export function trace(id: number, from: Soldier, soldiers: ReadonlyMap<number, Soldier>): Point & { victim: number } {
  const dx = Math.cos(toRadians(from.aim));
  const dy = Math.sin(toRadians(from.aim));
  let length = RANGE * clearShare(from, dx * RANGE, dy * RANGE);
  let victim = 0;
  for (const [otherId, { x, y, health }] of soldiers) {
    const along = (x - from.x) * dx + (y - from.y) * dy;
    const across = (y - from.y) * dx - (x - from.x) * dy;
    if (otherId === id || health === 0 || along < 0 || along > length || Math.abs(across) > RADIUS) continue;
    length = along;
    victim = otherId;
  }
  return { victim, x: Math.round(from.x + dx * length), y: Math.round(from.y + dy * length) };
}
