import { HERTZ, SPEED, TURN } from "./rules.ts";

/** Radians a second. */
const MAX_TURN_RATE = 1.5;

/** Walks in curves about a square, and never stops. */
export class Walker {
  x: number;
  y: number;
  angle: number;
  readonly #side: number;
  readonly #random: () => number;
  #turnRate = 0;

  constructor(side: number, random: () => number) {
    this.x = random() * side;
    this.y = random() * side;
    this.angle = random() * TURN;
    this.#side = side;
    this.#random = random;
  }

  /** One tick. It picks a new curve about once a second, and bounces off the walls. */
  step(): void {
    if (this.#random() < 1 / HERTZ) this.#turnRate = (2 * this.#random() - 1) * MAX_TURN_RATE;
    let angle = this.angle + this.#turnRate / HERTZ;
    const x = this.x + (Math.cos(angle) * SPEED) / HERTZ;
    const y = this.y + (Math.sin(angle) * SPEED) / HERTZ;
    if (x < 0 || x > this.#side) angle = Math.PI - angle;
    else this.x = x;
    if (y < 0 || y > this.#side) angle = -angle;
    else this.y = y;
    this.angle = (angle + 2 * TURN) % TURN;
  }

  /** Copies where it is and where it faces. */
  pose(entity: { x: number; y: number; angle: number }): void {
    entity.x = this.x;
    entity.y = this.y;
    entity.angle = this.angle;
  }
}
