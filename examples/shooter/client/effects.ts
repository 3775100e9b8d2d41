import type { Soldier } from "../generated/shooter.js";
import { distance, type Point, RADIUS } from "../shared/arena.ts";
import { byId, colour } from "./dom.ts";
import { play } from "./sound.ts";

interface Effect {
  readonly bornMs: number;
  readonly lifeMs: number;
  /** `age` runs from 0 to 1, and the context is already faded by it. */
  draw(context: CanvasRenderingContext2D, age: number): void;
}

/** A hidden tab draws nothing, but still hears of shots. */
const MAX_EFFECTS = 200;
const MUZZLE = 2 * RADIUS;

let effects: Effect[] = [];
/** When each soldier was last hit, for a flash of white. */
const hitAtMs = new Map<number, number>();

function add(lifeMs: number, draw: Effect["draw"]): void {
  if (effects.push({ bornMs: performance.now(), lifeMs, draw }) > MAX_EFFECTS) effects.shift();
}

export function drawEffects(context: CanvasRenderingContext2D, nowMs: number): void {
  effects = effects.filter((effect) => nowMs < effect.bornMs + effect.lifeMs);
  for (const [id, atMs] of hitAtMs) if (nowMs > atMs + 70) hitAtMs.delete(id);
  context.save();
  context.lineCap = "round";
  for (const effect of effects) {
    const age = Math.max(0, nowMs - effect.bornMs) / effect.lifeMs;
    context.globalAlpha = 1 - age * age;
    effect.draw(context, age);
  }
  context.restore();
}

export function clearEffects(): void {
  effects = [];
  hitAtMs.clear();
}

export function isFlashing(id: number): boolean {
  return hitAtMs.has(id);
}

/** A tracer, and sparks where it ends. */
export function showShot({ x, y, hue }: Soldier, end: Point & { victim: number }): void {
  const length = distance({ x, y }, end) || 1;
  const along = (by: number): Point => ({ x: x + ((end.x - x) * by) / length, y: y + ((end.y - y) * by) / length });
  const muzzle = Math.min(MUZZLE, length);
  add(170, (context, age) => {
    const tail = along(muzzle + (length - muzzle) * age * age);
    line(context, tail, end, `hsl(${hue} 100% 60% / 45%)`, 18 * (1 - age));
    line(context, tail, end, "#fff", 5 * (1 - age));
  });
  showBurst(end, end.victim ? "#ff5468" : colour(42, 70), 7);
}

/** A hit that the server has confirmed. */
export function showHit(victimId: number, at: Point, byMe: boolean, onMe: boolean): void {
  hitAtMs.set(victimId, performance.now());
  if (onMe) {
    byId("wound").animate({ opacity: [0.8, 0] }, 350);
    play("hurt");
  }
  if (!byMe) return;
  play("hit");
  add(220, (context, age) => {
    for (const dx of [-1, 1]) {
      for (const dy of [-1, 1]) {
        const corner = (by: number): Point => ({ x: at.x + dx * by, y: at.y + dy * by });
        line(context, corner(48 + 14 * age), corner(70 + 14 * age), "#fff", 8);
      }
    }
  });
}

export function showBurst({ x, y }: Point, style: string, count: number): void {
  const sparks = Array.from({ length: count }, () => ({ angle: Math.random() * 7, reach: 0.3 + Math.random() }));
  add(200 + 12 * count, (context, age) => {
    for (const { angle, reach } of sparks) {
      const at = (share: number): Point => {
        const out = share * reach * (50 + 5 * count);
        return { x: x + Math.cos(angle) * out, y: y + Math.sin(angle) * out };
      };
      line(context, at(age), at(Math.sqrt(age)), style, 5 + count / 8);
    }
  });
}

function line(context: CanvasRenderingContext2D, from: Point, to: Point, style: string, width: number): void {
  context.strokeStyle = style;
  context.lineWidth = width;
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
  context.stroke();
}
