import type { Thing } from "./likeness.ts";

/** Pellets spread at random over a square. */
export function scatter(count: number, side: number, random: () => number): Thing[] {
  return Array.from({ length: count }, (_, index) => ({ x: random() * side, y: random() * side, hue: index % 256 }));
}
