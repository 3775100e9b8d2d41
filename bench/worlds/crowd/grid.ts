import { LEAVE_FACTOR, type Point, RADIUS, squaredDistance } from "../rules.ts";

const CELL = RADIUS / 3;

/** A place in the grid. Its position is a plain copy, so that a search calls none of Colyseus's getters. */
export interface Marker<Item> extends Point {
  readonly item: Item;
  /** -1 once it is removed. */
  cell: number;
  /** The last search that found it in view already. */
  keptBy: number;
}

/** One player's view. */
export interface Watcher<Item> {
  readonly at: Point;
  readonly seen: Marker<Item>[];
  readonly view: { add(item: Item): unknown; remove(item: Item): unknown };
}

/** Interest for Colyseus, which leaves it to the game. It allocates nothing, and tells a view only what changed. */
export class Grid<Item> {
  readonly #columns: number;
  readonly #cells: Marker<Item>[][];
  #searches = 0;

  constructor(extent: number) {
    this.#columns = Math.floor(extent / CELL) + 1;
    this.#cells = Array.from({ length: this.#columns ** 2 }, () => []);
  }

  add(item: Item, { x, y }: Point): Marker<Item> {
    const marker = { item, x, y, cell: this.#cellOf(x, y), keptBy: 0 };
    this.#cells[marker.cell].push(marker);
    return marker;
  }

  remove(marker: Marker<Item>): void {
    const cell = this.#cells[marker.cell];
    cell[cell.indexOf(marker)] = cell[cell.length - 1];
    cell.pop();
    marker.cell = -1;
  }

  move(marker: Marker<Item>, { x, y }: Point): void {
    marker.x = x;
    marker.y = y;
    const cell = this.#cellOf(x, y);
    if (cell === marker.cell) return;
    this.remove(marker);
    marker.cell = cell;
    this.#cells[cell].push(marker);
  }

  refresh(watcher: Watcher<Item>): void {
    this.#searches++;
    this.#dropFar(watcher);
    this.#addNear(watcher);
  }

  #dropFar({ at, seen, view }: Watcher<Item>): void {
    let kept = 0;
    for (const marker of seen) {
      // Colyseus itself tells the views of an item that has left the state.
      if (marker.cell < 0) continue;
      if (squaredDistance(marker, at) > (RADIUS * LEAVE_FACTOR) ** 2) view.remove(marker.item);
      else {
        marker.keptBy = this.#searches;
        seen[kept++] = marker;
      }
    }
    seen.length = kept;
  }

  #addNear({ at, seen, view }: Watcher<Item>): void {
    const [left, right] = [this.#lineOf(at.x - RADIUS), this.#lineOf(at.x + RADIUS)];
    for (let row = this.#lineOf(at.y - RADIUS), last = this.#lineOf(at.y + RADIUS); row <= last; row++) {
      for (let column = left; column <= right; column++) {
        for (const marker of this.#cells[row * this.#columns + column]) {
          if (marker.keptBy === this.#searches || squaredDistance(marker, at) > RADIUS ** 2) continue;
          seen.push(marker);
          view.add(marker.item);
        }
      }
    }
  }

  #cellOf(x: number, y: number): number {
    return this.#lineOf(y) * this.#columns + this.#lineOf(x);
  }

  #lineOf(coordinate: number): number {
    return Math.max(0, Math.min(this.#columns - 1, Math.floor(coordinate / CELL)));
  }
}
