import { badOption } from "../../bytes/index.ts";
import { Grid, type Place, Spot, squaredDistance } from "./grid.ts";

/** A place in two or three dimensions. As in a protobuf message, a coordinate that is not set is 0. */
export interface Point {
  readonly x?: number | null;
  readonly y?: number | null;
  readonly z?: number | null;
}

/** A player, as far as its range goes. */
export interface Observer<Subject> {
  /** Its item lists the subjects whose distance is to be checked. */
  readonly spot: Spot<Subject[]>;
  /** Takes and empties the lists of what has come into range and gone out of it. They may tell what it knows already. */
  cross(entered: Subject[], exited: Subject[]): void;
}

/** An entity leaves at this many times the radius, so that one at the edge does not flicker. */
const EXIT_RADIUS = 1.1;
/** Beyond this many radii from the origin, neighbouring cells would get the same number. */
const MAX_RADII = 1e12;

/**
 * Keeps track of who is in range of what. It works only when something moves, and then only around the edge. In each
 * snapshot the subjects move first, and an observer's spot collects those that cross its edge. Then the observer moves,
 * and judges them by where both have ended up.
 */
export class Interest<Subject extends { readonly spot: Spot<Subject> }> {
  readonly radius: number;
  readonly #subjects: Grid<Subject>;
  readonly #observers: Grid<Subject[]>;
  readonly #from: Place = new Spot(undefined);

  constructor(radius: number) {
    if (!(Number.isFinite(radius) && radius > 0)) throw badOption("interest.radius", "a number above 0", radius);
    this.radius = radius;
    this.#subjects = new Grid((2 * radius) / 3);
    this.#observers = new Grid(2 * radius);
  }

  /** Copies a point into `place`, and returns that. Throws `bad-option` if it is none. */
  read(name: string, point: Point, place: Place): Place {
    const x = point.x ?? 0;
    const y = point.y ?? 0;
    const z = point.z ?? 0;
    const numbers = typeof (point.x ?? point.y ?? point.z) === "number" && typeof (x + y + z) === "number";
    if (!(numbers && Math.abs(x) + Math.abs(y) + Math.abs(z) <= MAX_RADII * this.radius)) {
      const given = `x ${point.x}, y ${point.y}, z ${point.z}`;
      const within = `${MAX_RADII.toExponential()} radii of the origin`;
      throw badOption(name, `{ x, y } or { x, y, z } with numbers within ${within}, or undefined`, given);
    }
    place.x = x;
    place.y = y;
    place.z = z;
    return place;
  }

  moveSubject(subject: Subject, to: Place): void {
    const { spot } = subject;
    if (!this.#move(this.#subjects, spot, to)) return;
    const { entered, exited } = this.#observers;
    this.#observers.sweep(this.#from, spot, this.radius, EXIT_RADIUS * this.radius);
    while (entered.length > 0) entered.pop()?.push(subject);
    while (exited.length > 0) exited.pop()?.push(subject);
  }

  removeSubject({ spot }: Subject): void {
    this.#subjects.remove(spot);
  }

  /** Tells the observer what has come into its range and gone out of it. With no place it stays where it is. */
  moveObserver(observer: Observer<Subject>, to: Place | undefined): void {
    const { spot } = observer;
    const { entered, exited } = this.#subjects;
    const exit = EXIT_RADIUS * this.radius;
    if (to && this.#move(this.#observers, spot, to)) this.#subjects.sweep(this.#from, spot, this.radius, exit);
    for (let subject = spot.item.pop(); subject; subject = spot.item.pop()) {
      const square = squaredDistance(spot, subject.spot);
      if (square <= this.radius * this.radius) entered.push(subject);
      else if (!(square <= exit * exit)) exited.push(subject);
    }
    observer.cross(entered, exited);
  }

  removeObserver({ spot }: Observer<Subject>): void {
    this.#observers.remove(spot);
  }

  /** Orders places in strips as high as a view, so that neighbours in the order see much the same. */
  compare(a: Place, b: Place): number {
    const height = 2 * this.radius;
    return Math.floor((a.y || 0) / height) - Math.floor((b.y || 0) / height) || (a.x || 0) - (b.x || 0);
  }

  /** Leaves where the spot was in `#from`. False if that is no change. */
  #move<Item>(grid: Grid<Item>, spot: Spot<Item>, { x, y, z }: Place): boolean {
    if (spot.x === x && spot.y === y && spot.z === z) return false;
    const from = this.#from;
    from.x = spot.x;
    from.y = spot.y;
    from.z = spot.z;
    grid.put(spot, x, y, z);
    return true;
  }
}
