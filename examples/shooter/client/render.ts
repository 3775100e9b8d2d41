import type { Soldier } from "../generated/shooter.js";
import { HEIGHT, inSight, type Point, RADIUS, SPAWNS, WALLS, WIDTH } from "../shared/arena.ts";
import { FULL_HEALTH, RELOAD_TICKS, toRadians } from "../shared/rules.ts";
import { byId, colour } from "./dom.ts";
import { drawEffects, isFlashing } from "./effects.ts";

/** Every window shows the same area, whatever its shape: a square with this side, in centimetres. */
const VIEW = 2100;
/** Pixels to a centimetre. A phone sees a little less, rather than specks. */
const MIN_SCALE = 0.3;
const TILE = 160;
/** How tall a wall looks. */
const WALL_RISE = 34;
const VOID = "#070a12";

const canvas = byId<HTMLCanvasElement>("arena");
const context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;

/** The empty arena, behind the lobby. */
export function drawBackdrop(): void {
  const eye = { x: WIDTH / 2 + 300, y: HEIGHT / 2 + 220 };
  drawFloor(eye);
  drawShadowsAndWalls(eye);
}

export function drawMatch(
  self: Soldier,
  soldiers: ReadonlyMap<number, Soldier>,
  names: ReadonlyMap<number, string>,
  ghost: Soldier | undefined,
  nowMs: number,
): void {
  drawFloor(self);
  if (ghost) drawGhost(ghost);
  const seen = [...soldiers].filter(([, soldier]) => inSight(self, soldier, RADIUS));
  for (const [id, soldier] of seen) drawSoldier(soldier, isFlashing(id), nowMs);
  drawShadowsAndWalls(self);
  drawEffects(context, nowMs);
  for (const [id, soldier] of seen) if (soldier.health > 0) drawTag(soldier, names.get(id) ?? "");
}

/** Fits the canvas to the window, centres it on `eye`, and paints the ground. */
function drawFloor(eye: Point): void {
  const density = Math.min(devicePixelRatio, 2);
  const [width, height] = [Math.round(innerWidth * density), Math.round(innerHeight * density)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const scale = Math.max(Math.sqrt(width * height) / VIEW, MIN_SCALE * density);
  context.resetTransform();
  box(0, 0, width, height, VOID);
  context.setTransform(scale, 0, 0, scale, width / 2 - eye.x * scale, height / 2 - eye.y * scale);

  box(0, 0, WIDTH, HEIGHT, "#26334d");
  for (let x = 0; x < WIDTH; x += TILE) box(x - 2, 0, 4, HEIGHT, "#1f2a41");
  for (let y = 0; y < HEIGHT; y += TILE) box(0, y - 2, WIDTH, 4, "#1f2a41");
  ring(WIDTH / 2, HEIGHT / 2, 330, "#ffc24755", 22);
  ring(WIDTH / 2, HEIGHT / 2, 280, "#ffc24733", 6);
  for (const { x, y } of SPAWNS) {
    disc(x, y, 95, "#3fdcff12");
    ring(x, y, 95, "#3fdcff40", 6);
  }
}

function drawShadowsAndWalls(eye: Point): void {
  // Each edge that faces away from the eye casts a shadow, far enough to leave the window.
  const cast = (ax: number, ay: number, bx: number, by: number): void => {
    context.moveTo(ax, ay);
    context.lineTo(bx, by);
    context.lineTo(bx + (bx - eye.x) * 50, by + (by - eye.y) * 50);
    context.lineTo(ax + (ax - eye.x) * 50, ay + (ay - eye.y) * 50);
    context.closePath();
  };
  context.beginPath();
  for (const { left, top, right, bottom } of WALLS) {
    if (eye.y > top) cast(left, top, right, top);
    if (eye.x < right) cast(right, top, right, bottom);
    if (eye.y < bottom) cast(right, bottom, left, bottom);
    if (eye.x > left) cast(left, bottom, left, top);
  }
  context.fillStyle = `${VOID}a6`;
  context.fill();

  // Layer by layer, so that walls that touch look like one.
  const layer = (inset: number, rise: number, style: string): void => {
    for (const { left, top, right, bottom } of WALLS) {
      box(left + inset, top + inset - rise, right - left - 2 * inset, bottom - top - 2 * inset, style);
    }
  };
  layer(0, 0, "#2f3f63");
  layer(0, WALL_RISE, "#86a5d8");
  layer(7, WALL_RISE, "#465c88");
}

function drawSoldier({ x, y, vx, vy, aim, hue, health, reload }: Soldier, flashing: boolean, nowMs: number): void {
  if (health === 0) {
    disc(x, y, RADIUS, `hsl(${hue} 40% 12% / 70%)`);
    ring(x, y, RADIUS, `hsl(${hue} 60% 50% / 50%)`, 5);
    label("✕", x, y + 11, colour(hue));
    return;
  }
  const paint = (lightness: number): string => (flashing ? "#fff" : colour(hue, lightness));
  disc(x, y, RADIUS + 16, `hsl(${hue} 100% 60% / 14%)`);
  disc(x + 5, y + 11, RADIUS, "#0006");
  context.save();
  context.translate(x, y);
  context.rotate(toRadians(aim));
  const stride = vx || vy ? 20 * Math.sin(nowMs / 60) : 0;
  pill(-24 + stride, -34, 52, 26, "#0e1422");
  pill(-24 - stride, 8, 52, 26, "#0e1422");
  pill(-50, -27, 36, 54, paint(26));
  pill(-27, -RADIUS, 50, 2 * RADIUS, paint(44));
  // The gun kicks back while it reloads.
  pill(18 - reload * 1.5, -10, 84, 20, "#0e1422");
  pill(24 - reload * 1.5, -5, 74, 10, "#c9d6ee");
  if (reload > RELOAD_TICKS - 3) {
    disc(112, 0, 34, "#ffb84766");
    pill(92, -13, 62, 26, "#fff2b8");
  }
  disc(32, 21, 13, paint(56));
  disc(54 - reload, -15, 12, paint(56));
  disc(0, 0, 33, "#0e1422");
  disc(0, 0, 29, paint(64));
  pill(9, -19, 16, 38, "#0e1422");
  context.restore();
}

function drawTag({ x, y, hue, health }: Soldier, name: string): void {
  label(name, x, y - 104, colour(hue, 82));
  pill(x - 52, y - 92, 104, 15, "#000a");
  pill(x - 49, y - 89, (98 * health) / FULL_HEALTH, 9, colour(1.3 * health, 56));
}

/** Where the server last said that this player is. */
function drawGhost({ x, y }: Soldier): void {
  disc(x, y, RADIUS + 6, "#ffffff1a");
  context.setLineDash([16, 12]);
  ring(x, y, RADIUS + 6, "#ffffffb0", 5);
  context.setLineDash([]);
  label("server", x, y + 98, "#ffffffb0");
}

function label(text: string, x: number, y: number, style: string): void {
  context.font = "600 30px system-ui, sans-serif";
  context.textAlign = "center";
  context.fillStyle = style;
  context.fillText(text, x, y);
}

function box(x: number, y: number, width: number, height: number, style: string): void {
  context.fillStyle = style;
  context.fillRect(x, y, width, height);
}

function pill(x: number, y: number, width: number, height: number, style: string): void {
  context.fillStyle = style;
  context.beginPath();
  context.roundRect(x, y, width, height, Math.min(width, height) / 2);
  context.fill();
}

function disc(x: number, y: number, radius: number, style: string): void {
  pill(x - radius, y - radius, 2 * radius, 2 * radius, style);
}

function ring(x: number, y: number, radius: number, style: string, width: number): void {
  context.strokeStyle = style;
  context.lineWidth = width;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.stroke();
}
