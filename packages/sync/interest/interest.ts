import { badOption } from "../../bytes/index.ts";
import { Grid, NOWHERE, type Place, Spot, squaredDistance } from "./grid.ts";

/** A place in two or three dimensions. As in a protobuf message, a coordinate that is not set is 0. */
export interface Point {
  readonly x?: number | null;
  readonly y?: number | null;
  readonly z?: number | null;
}

/** What is told of the entities that come into a player's range and leave it. Either call may be a repeat. */
export interface Observer<Subject> {
  enter(subject: Subject): void;
  leave(subject: Subject): void;
}

/** An entity leaves at this many times the radius, so that one at the edge does not flicker. */
const EXIT_RADIUS = 1.1;
/** Beyond this many radii from the origin, neighbouring cells would get the same number. */
const MAX_RADII = 1e12;

/** Keeps track of who is in range of what. It works only when something moves, and then only around the edge. */
export class Interest<Subject> {
  readonly radius: number;
  readonly #subjects: Grid<Subject>;
  readonly #observers: Grid<Observer<Subject>>;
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
      throw badOption(name, "{ x, y } or { x, y, z } with finite numbers, or undefined", given);
    }
    place.x = x;
    place.y = y;
    place.z = z;
    return place;
  }

  /** Returns true if that is a change. Then call `announce`, once the observers have moved too. */
  moveSubject(spot: Spot<Subject>, { x, y, z }: Place): boolean {
    if (spot.x === x && spot.y === y && spot.z === z) return false;
    this.#subjects.put(spot, x, y, z);
    return true;
  }

  removeSubject(spot: Spot<Subject>): void {
    this.#subjects.remove(spot);
  }

  /** Tells the observer what its move has brought into range and out of it. */
  moveObserver(spot: Spot<Observer<Subject>>, { x, y, z }: Place): void {
    if (spot.x === x && spot.y === y && spot.z === z) return;
    const from = this.#from;
    from.x = spot.x;
    from.y = spot.y;
    from.z = spot.z;
    this.#observers.put(spot, x, y, z);
    const { entered, exited } = this.#subjects;
    this.#subjects.sweep(from, spot, this.radius, EXIT_RADIUS * this.radius);
    while (entered.length > 0) spot.item.enter(entered.pop() as Subject);
    while (exited.length > 0) spot.item.leave(exited.pop() as Subject);
  }

  removeObserver(spot: Spot<Observer<Subject>>): void {
    this.#observers.remove(spot);
  }

  /** Tells the observers that are within the radius of a subject. */
  announce(spot: Spot<Subject>): void {
    const { entered } = this.#observers;
    if (spot.cell) this.#observers.sweep(NOWHERE, spot, this.radius, this.radius);
    while (entered.length > 0) entered.pop()?.enter(spot.item);
  }

  /** Whether an observer that has a subject in range keeps it. */
  keeps(observer: Place, subject: Place): boolean {
    const exit = EXIT_RADIUS * this.radius;
    return squaredDistance(observer, subject) <= exit * exit;
  }
}
