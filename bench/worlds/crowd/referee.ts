import { isCopyOf, type Thing } from "../likeness.ts";
import { HERTZ, LEAVE_FACTOR, type Point, PRECISION, RADIUS, squaredDistance } from "../rules.ts";
import { type Findings, WARM_UP_SECONDS } from "./plan.ts";
import { type Script, stateOf } from "./script.ts";

/** The first so many players are checked. The script scatters them at random. */
export const SAMPLE = 10;
/** Rounding both ends moves a distance by less than this, so this close to the edge either answer is right. */
const EDGE = 2 * PRECISION.x;

/** What one player should have after one snapshot. */
export interface Sight {
  readonly tick: number;
  readonly required: Thing[];
  /** On the edge of the view. */
  readonly optional: Thing[];
}

/** Works out by brute force what the sampled players should see, and compares what their decoders hold. */
export class Referee {
  readonly findings: Findings = { checked: 0, wrong: 0, seen: 0 };
  readonly #script: Script;
  readonly #rounded: boolean;
  readonly #views = Array.from({ length: SAMPLE }, () => ({ narrow: new Set<Point>(), wide: new Set<Point>() }));

  constructor(script: Script, rounded: boolean) {
    this.#script = script;
    this.#rounded = rounded;
  }

  /** Call at every snapshot, since what stays in view depends on what was. Gives a sight for each sampled player. */
  look(): Sight[] {
    const { players, pellets, tick } = this.#script;
    const truth = new Map<Point, Thing>(players.map((player) => [player.walker, stateOf(player)]));
    for (const pellet of pellets) truth.set(pellet, pellet);
    return this.#views.map((view, index) => {
      const inView = (before: Set<Point>, margin: number): Set<Point> => {
        const reach = (point: Point): number => RADIUS * (before.has(point) ? LEAVE_FACTOR : 1) + margin;
        return new Set([...truth.keys()].filter((at) => squaredDistance(at, players[index].walker) <= reach(at) ** 2));
      };
      view.narrow = inView(view.narrow, -EDGE);
      view.wide = inView(view.wide, EDGE);
      const things = (points: Point[]): Thing[] => points.map((point) => truth.get(point) as Thing);
      const onEdge = [...view.wide].filter((point) => !view.narrow.has(point));
      return { tick, required: things([...view.narrow]), optional: things(onEdge) };
    });
  }

  check({ tick, required, optional }: Sight, decoded: Iterable<Thing>): void {
    if (tick <= WARM_UP_SECONDS * HERTZ) return;
    const rest = [...decoded];
    this.findings.checked++;
    this.findings.seen += rest.length;
    const take = (truth: Thing): boolean => {
      const at = rest.findIndex((copy) => isCopyOf(truth, copy, this.#rounded));
      if (at >= 0) rest.splice(at, 1);
      return at >= 0;
    };
    const complete = required.every(take);
    for (const truth of optional) take(truth);
    if (!complete || rest.length > 0) this.findings.wrong++;
  }
}
