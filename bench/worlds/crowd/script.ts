import { seededRandom } from "tautline/netsim";
import type { Thing } from "../likeness.ts";
import { HERTZ, RADIUS } from "../rules.ts";
import { Walker } from "../walker.ts";
import type { Plan } from "./plan.ts";

export const PLAYERS = 100;
export const PELLETS = 2000;
export const REPLACED_A_SECOND = 120;
/** With `RADIUS`, this puts about 200 entities in a player's view. */
const SIDE = 5000;
/** The unseen pellets lie in a strip this wide, beside the arena. */
const STRIP_WIDTH = 1000;

export interface ScriptedPlayer {
  readonly walker: Walker;
  readonly name: string;
  readonly hue: number;
  score: number;
}

/** The game that every library is given. It knows nothing of them, and a seed repeats it exactly. */
export class Script {
  readonly players: ScriptedPlayer[];
  /** By slot. A replacement is a new object in the same slot. The unseen ones come last. */
  readonly pellets: Thing[];
  /** The slots that the last step replaced. */
  readonly replaced: number[] = [];
  /** No coordinate is larger. */
  readonly extent: number;
  tick = 0;
  readonly #side: number;
  readonly #scale: number;
  readonly #random: () => number;

  constructor({ scale, unseen, seed }: Plan) {
    const random = seededRandom(seed);
    const side = SIDE * Math.sqrt(scale);
    this.#random = random;
    this.#side = side;
    this.#scale = scale;
    this.extent = side + 2 * RADIUS + STRIP_WIDTH;
    this.players = Array.from({ length: PLAYERS * scale }, (_, index) => ({
      walker: new Walker(side, random),
      name: `player${index}`,
      hue: index % 256,
      score: 0,
    }));
    this.pellets = Array.from({ length: PELLETS * scale }, () => this.#pellet());
    // These have a generator of their own, so that the rest of the game is the same with and without them.
    const apart = seededRandom(seed + 1);
    for (let count = 0; count < unseen; count++) {
      this.pellets.push({ x: this.extent - apart() * STRIP_WIDTH, y: apart() * side, hue: count % 256 });
    }
  }

  step(): void {
    this.tick++;
    for (const { walker } of this.players) walker.step();
    this.replaced.length = 0;
    for (let count = 0; count < (REPLACED_A_SECOND * this.#scale) / HERTZ; count++) {
      const slot = this.#below(PELLETS * this.#scale);
      this.pellets[slot] = this.#pellet();
      this.replaced.push(slot);
      this.players[this.#below(this.players.length)].score++;
    }
  }

  #pellet(): Thing {
    return { x: this.#random() * this.#side, y: this.#random() * this.#side, hue: this.#below(256) };
  }

  #below(limit: number): number {
    return Math.floor(this.#random() * limit);
  }
}

/** A player's fields as they are now. */
export function stateOf({ walker: { x, y, angle }, name, hue, score }: ScriptedPlayer): Required<Thing> {
  return { x, y, angle, hue, score, name };
}
