import { type Point, PRECISION, TURN } from "./rules.ts";

/** A player or a pellet, from any library. */
export interface Thing extends Point {
  hue: number;
  angle?: number;
  score?: number;
  name?: string;
}

/** More than a 32-bit float is off by, anywhere in the largest arena. */
const FLOAT_ERROR = 0.001;

/** Whether a client's copy is the truth, to half a step of `PRECISION` if it is `rounded`. */
export function isCopyOf(truth: Thing, copy: Thing, rounded: boolean): boolean {
  const share = rounded ? 0.5 : 0;
  const turned = Math.abs((truth.angle ?? 0) - (copy.angle ?? 0)) % TURN;
  return (
    Math.abs(truth.x - copy.x) <= share * PRECISION.x + FLOAT_ERROR &&
    Math.abs(truth.y - copy.y) <= share * PRECISION.y + FLOAT_ERROR &&
    Math.min(turned, TURN - turned) <= share * PRECISION.angle + FLOAT_ERROR &&
    truth.hue === copy.hue &&
    truth.score === copy.score &&
    truth.name === copy.name
  );
}
