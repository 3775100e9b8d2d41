import { badOption } from "../../bytes/index.ts";
import { Grid, NOWHERE, type Place, Spot, squaredDistance } from "./grid.ts";

/** A place in two or three dimensions. */
export interface Point {
  readonly x: number;
  readonly y: number;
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

  /** Throws `bad-option` unless `point` can be placed. */
  check(name: string, point: Point): Point {
    const { x, y, z } = point;
    const numbers = typeof x === "number" && typeof y === "number" && typeof (z ?? 0) === "number";
    if (numbers && Math.abs(x) + Math.abs(y) + Math.abs(z ?? 0) <= MAX_RADII * this.radius) return point;
    throw badOption(name, "{ x, y } or { x, y, z } with finite numbers, or undefined", `x ${x}, y ${y}, z ${z}`);
  }

  /** Returns true if that is a change. Then call `announce`, once the observers have moved too. */
  moveSubject(spot: Spot<Subject>, { x, y, z }: Point): boolean {
    if (spot.x === x && spot.y === y && spot.z === (z ?? 0)) return false;
    this.#subjects.put(spot, x, y, z ?? 0);
    return true;
  }

  removeSubject(spot: Spot<Subject>): void {
    this.#subjects.remove(spot);
  }

  /** Tells the observer what its move has brought into range and out of it. */
  moveObserver(spot: Spot<Observer<Subject>>, { x, y, z }: Point): void {
    if (spot.x === x && spot.y === y && spot.z === (z ?? 0)) return;
    const from = this.#from;
    from.x = spot.x;
    from.y = spot.y;
    from.z = spot.z;
    this.#observers.put(spot, x, y, z ?? 0);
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
