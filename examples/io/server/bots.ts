import type { Controls } from "../generated/io.js";
import { type Point, radiusOf, SIZE } from "../shared/rules.ts";
import type { Fighter } from "./arena.ts";
import type { Grid } from "./grid.ts";

const NAMES = ["Mochi", "Gummy", "Noodle", "Pickle", "Waffle", "Mango", "Olive", "Taco", "Fudge", "Kiwi", "Bagel"];
let botsMade = 0;

export const botName = (): string => `${NAMES[botsMade++ % NAMES.length]} bot ${botsMade % 100}`;

/** Runs from the bigger, hunts the smaller, and otherwise grazes. */
export function think({ body }: Fighter, crowd: Grid<Fighter>, pellets: Grid<{ body: Point }>): Partial<Controls> {
  const toward = ({ x, y }: Point, sign = 1) => ({
    x: Math.round(sign * (x - body.x)),
    y: Math.round(sign * (y - body.y)),
  });
  const rival = crowd.near(body, 200 + radiusOf(body)).find((each) => each.body !== body && !each.body.shielded)?.body;
  if (rival && rival.mass > body.mass * 1.25) return { ...toward(rival, -1), boost: Math.random() < 0.1 };
  if (rival && !body.shielded && Math.random() < 0.5) return { ...toward(rival), shoot: Math.random() < 0.3 };
  return toward(pellets.near(body, 300)[0]?.body ?? { x: SIZE / 2, y: SIZE / 2 });
}
