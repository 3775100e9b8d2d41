import { distance, type Point } from "../shared/rules.ts";

const CELL = 200;
const cellOf = (position: number): number => Math.floor(position / CELL);
const keyOf = (column: number, row: number): number => column * 1024 + row;

/** Finds what is near a point without looking at everything. Build it again when its items have moved. */
export class Grid<Item extends { readonly body: Point }> {
  readonly #cells = new Map<number, Set<Item>>();

  constructor(items: Iterable<Item> = []) {
    for (const item of items) this.add(item);
  }

  add(item: Item): void {
    const key = keyOf(cellOf(item.body.x), cellOf(item.body.y));
    this.#cells.set(key, (this.#cells.get(key) ?? new Set<Item>()).add(item));
  }

  delete(item: Item): void {
    this.#cells.get(keyOf(cellOf(item.body.x), cellOf(item.body.y)))?.delete(item);
  }

  /** The items within `radius`, nearest first. */
  near(point: Point, radius: number): Item[] {
    const found: Item[] = [];
    for (let column = cellOf(point.x - radius); column <= cellOf(point.x + radius); column++) {
      for (let row = cellOf(point.y - radius); row <= cellOf(point.y + radius); row++) {
        for (const item of this.#cells.get(keyOf(column, row)) ?? []) {
          if (distance(item.body, point) <= radius) found.push(item);
        }
      }
    }
    return found.sort((a, b) => distance(a.body, point) - distance(b.body, point));
  }
}
