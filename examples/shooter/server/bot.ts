import type { Controls, Soldier } from "../generated/shooter.js";
import { distance, HEIGHT, inSight, type Point, WIDTH } from "../shared/arena.ts";
import { FULL_TILT, toAim, toRadians } from "../shared/rules.ts";

/** Bots see less far, react later and aim worse than they could, so that a newcomer can win. */
const SIGHT = 1000;
const REACTION_TICKS = 35;
const WOBBLE_RADIANS = 0.17;
const TURN_RADIANS_PER_TICK = 0.09;

/** Plays through the same controls as a person. */
export class Bot {
  readonly #random: () => number;
  #goal: Point = { x: 0, y: 0 };
  #ticksToGoal = 0;
  #ticksInSight = 0;

  constructor(random: () => number = Math.random) {
    this.#random = random;
  }

  play(self: Soldier, soldiers: Iterable<Soldier>): Controls {
    let enemy: Soldier | undefined;
    for (const other of soldiers) {
      const nearer = distance(self, other) < (enemy ? distance(self, enemy) : SIGHT);
      if (other !== self && other.health > 0 && nearer && inSight(self, other)) enemy = other;
    }
    this.#ticksInSight = enemy ? this.#ticksInSight + 1 : 0;
    if (--this.#ticksToGoal <= 0 || distance(self, this.#goal) < 100) this.#chooseGoal(self, enemy ? 30 : 90);

    const heading = bearing(self, this.#goal);
    const wanted = enemy ? bearing(self, enemy) + WOBBLE_RADIANS * Math.sin(this.#ticksInSight / 9) : heading;
    const aim = toRadians(self.aim);
    const off = Math.atan2(Math.sin(wanted - aim), Math.cos(wanted - aim));
    return {
      right: Math.round(0.8 * FULL_TILT * Math.cos(heading)),
      down: Math.round(0.8 * FULL_TILT * Math.sin(heading)),
      aim: toAim(aim + Math.max(-TURN_RADIANS_PER_TICK, Math.min(TURN_RADIANS_PER_TICK, off))),
      fire: this.#ticksInSight > REACTION_TICKS,
    };
  }

  #chooseGoal(self: Point, ticks: number): void {
    this.#ticksToGoal = ticks * (1 + this.#random());
    for (let tries = 0; tries < 20; tries++) {
      this.#goal = { x: this.#random() * WIDTH, y: this.#random() * HEIGHT };
      if (inSight(self, this.#goal)) return;
    }
  }
}

function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}
