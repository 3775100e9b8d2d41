export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Wall {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Centimetres. */
export const WIDTH = 4800;
export const HEIGHT = 3200;
export const RADIUS = 50;
const BORDER = 80;

/** Left, top, width and height. Each is mirrored across the middle of the arena, both ways. */
const PLAN = [
  [0, 0, WIDTH, BORDER],
  [0, 0, BORDER, HEIGHT],
  [480, 480, 640, 100],
  [480, 480, 100, 480],
  [1560, 400, 200, 200],
  [2340, 400, 120, 360],
  [1160, 1000, 200, 200],
  [1760, 1040, 400, 100],
  [1760, 1040, 100, 340],
  [560, 1540, 480, 120],
  [2320, 1520, 160, 160],
];

/** Where a thing of this size and its mirror images begin. One that lies across the middle is its own image. */
function mirrors(x: number, y: number, width = 0, height = 0): Point[] {
  const [xs, ys] = [new Set([x, WIDTH - x - width]), new Set([y, HEIGHT - y - height])];
  return [...xs].flatMap((x) => [...ys].map((y) => ({ x, y })));
}

export const WALLS: readonly Wall[] = PLAN.flatMap(([left, top, width, height]) =>
  mirrors(left, top, width, height).map(({ x, y }) => ({ left: x, top: y, right: x + width, bottom: y + height })),
);

export const SPAWNS: readonly Point[] = [
  mirrors(2080, 1340),
  mirrors(800, 800),
  mirrors(2080, 280),
  mirrors(280, 1280),
].flat();

/** Whether a soldier there would overlap a wall. */
export function blocked(x: number, y: number): boolean {
  return WALLS.some((w) => x > w.left - RADIUS && x < w.right + RADIUS && y > w.top - RADIUS && y < w.bottom + RADIUS);
}

/** How much of the line from a point along (dx, dy) is clear of walls, from 0 to 1. */
export function clearShare({ x, y }: Point, dx: number, dy: number): number {
  let nearest = 1;
  for (const { left, top, right, bottom } of WALLS) {
    const enter = Math.max(((dx < 0 ? right : left) - x) / (dx || 0), ((dy < 0 ? bottom : top) - y) / (dy || 0));
    const exit = Math.min(((dx < 0 ? left : right) - x) / (dx || 0), ((dy < 0 ? top : bottom) - y) / (dy || 0));
    if (enter >= 0 && enter <= exit && enter < nearest) nearest = enter;
  }
  return nearest;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** Whether the middle of `target` is in sight, or a point `margin` to either side of it. */
export function inSight(eye: Point, target: Point, margin = 0): boolean {
  const dx = target.x - eye.x;
  const dy = target.y - eye.y;
  if (clearShare(eye, dx, dy) === 1) return true;
  const side = margin / distance(eye, target);
  return clearShare(eye, dx - dy * side, dy + dx * side) === 1 || clearShare(eye, dx + dy * side, dy - dx * side) === 1;
}
