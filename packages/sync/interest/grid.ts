export interface Place {
  x: number;
  y: number;
  z: number;
}

/** Cell numbers wrap at this many on each axis. Cells that share a key cost time, and never a wrong answer. */
const AXIS_BITS = 10;
const AXIS_MASK = (1 << AXIS_BITS) - 1;
/** A search is widened by this share of its radius, which is far more than any rounding. */
const MARGIN = 1e-3;

class Cell<Item> {
  readonly key: number;
  readonly spots: Spot<Item>[] = [];
  /** The item of each spot, and the x, y and z of each, so that a search need not visit the spots. */
  readonly items: Item[] = [];
  readonly places: number[] = [];

  constructor(key: number) {
    this.key = key;
  }
}

/** Where an item is. Its coordinates are NaN while it is in no grid. */
export class Spot<Item> implements Place {
  readonly item: Item;
  x = Number.NaN;
  y = Number.NaN;
  z = Number.NaN;
  cell: Cell<Item> | undefined;
  slot = 0;

  constructor(item: Item) {
    this.item = item;
  }
}

const NOWHERE: Place = /* @__PURE__ */ new Spot(undefined);

export function squaredDistance(a: Place, b: Place): number {
  return squareOf(a.x - b.x, a.y - b.y, a.z - b.z);
}

/** A spatial hash in two or three dimensions. Only cells that hold something exist. */
export class Grid<Item> {
  /** What `sweep` has found. Whoever reads them empties them. */
  readonly entered: Item[] = [];
  readonly exited: Item[] = [];
  readonly #cellSize: number;
  readonly #cells = new Map<number, Cell<Item>>();
  /** True until something has a z other than 0. One layer of cells is then all there is. */
  #flat = true;

  constructor(cellSize: number) {
    this.#cellSize = cellSize;
  }

  put(spot: Spot<Item>, x: number, y: number, z: number): void {
    const size = this.#cellSize;
    const key = keyOf(Math.floor(x / size), Math.floor(y / size), Math.floor(z / size));
    let { cell } = spot;
    if (cell?.key !== key) {
      this.remove(spot);
      cell = this.#cells.get(key) ?? new Cell(key);
      if (cell.spots.length === 0) this.#cells.set(key, cell);
      spot.cell = cell;
      spot.slot = cell.spots.push(spot) - 1;
      cell.items.push(spot.item);
    }
    const { places } = cell;
    places[3 * spot.slot] = spot.x = x;
    places[3 * spot.slot + 1] = spot.y = y;
    places[3 * spot.slot + 2] = spot.z = z;
    this.#flat &&= z === 0;
  }

  remove(spot: Spot<Item>): void {
    const { cell, slot } = spot;
    if (!cell) return;
    const last = cell.spots.pop() as Spot<Item>;
    cell.items.pop();
    for (let axis = 2; axis >= 0; axis--) {
      const value = cell.places.pop() as number;
      if (last !== spot) cell.places[3 * slot + axis] = value;
    }
    if (last !== spot) {
      cell.spots[slot] = last;
      cell.items[slot] = last.item;
      last.slot = slot;
    }
    if (cell.spots.length === 0) this.#cells.delete(cell.key);
    spot.cell = undefined;
    spot.x = spot.y = spot.z = Number.NaN;
  }

  /** Lists what a step has brought within `radius`, and taken beyond `exitRadius`. For a newcomer `from` is NaN. */
  sweep(from: Place, to: Place, radius: number, exitRadius: number): void {
    const step = Math.sqrt(squaredDistance(from, to));
    if (step < exitRadius - radius) {
      this.#search(shells.aim(to, from, radius, step, exitRadius, step), this.entered, this.exited);
      return;
    }
    this.#search(shells.aim(to, from, radius, radius, radius, 0), this.entered, undefined);
    // After a jump, what has left is what the jump back would bring.
    if (step > 0) this.#search(shells.aim(from, to, exitRadius, exitRadius, exitRadius, 0), this.exited, undefined);
  }

  /** Visits the cells that reach into the space between the shells' two ends. Distances are in cells here. */
  #search({ centre, least, far }: Shells, entered: Item[], exited: Item[] | undefined): void {
    const size = this.#cellSize;
    const flat = this.#flat;
    const x = centre.x / size;
    const y = centre.y / size;
    const z = centre.z / size;
    const reach = far / size;
    const hollow = least / (size * size);
    for (let layer = flat ? 0 : Math.floor(z - reach), last = flat ? 0 : z + reach; layer <= last; layer++) {
      const nearZ = flat ? Math.abs(z) : nearest(z, layer);
      const farZ = flat ? Math.abs(z) : farthest(z, layer);
      for (let row = Math.floor(y - reach); row <= y + reach; row++) {
        // Half the width of the whole search in this row, and of the hollow in it. Either is NaN if there is none.
        const outer = Math.sqrt(reach * reach - squareOf(0, nearest(y, row), nearZ));
        const inner = Math.sqrt(hollow - squareOf(0, farthest(y, row), farZ));
        for (let column = Math.floor(x - outer); column <= x + outer; column++) {
          const cell = farthest(x, column) < inner ? undefined : this.#cells.get(keyOf(column, row, layer));
          if (cell) searchCell(cell, entered, exited);
        }
      }
    }
  }
}

/** On one axis, the distance from a point to the nearest and to the farthest part of a cell. */
function nearest(at: number, cell: number): number {
  return Math.max(0, Math.abs(at - cell - 0.5) - 0.5);
}

function farthest(at: number, cell: number): number {
  return Math.abs(at - cell - 0.5) + 0.5;
}

/** Where a search looks: just inside one radius, and just outside another. */
class Shells {
  /** The two ends of the step. */
  centre = NOWHERE;
  other = NOWHERE;
  /** The distance at which the outer shell ends. The rest are squared distances. */
  far = 0;
  least = 0;
  enter = 0;
  exit = 0;
  /** The two shells lie `gap` to either side of `middle`, and reach at most `half` further each way. */
  middle = 0;
  gap = 0;
  half = 0;

  aim(centre: Place, other: Place, radius: number, depth: number, exitRadius: number, exitDepth: number): this {
    const margin = MARGIN * radius;
    const near = radius - depth - margin;
    this.centre = centre;
    this.other = other;
    this.far = exitRadius + exitDepth + margin;
    this.least = near * Math.abs(near);
    this.enter = radius * radius;
    this.exit = exitRadius * exitRadius;
    const inner = (radius + margin) * (radius + margin);
    const outer = (exitRadius - margin) * (exitRadius - margin);
    const most = this.far * this.far;
    this.middle = (this.least + inner + outer + most) / 4;
    this.gap = (outer + most) / 2 - this.middle;
    this.half = Math.max(inner - this.least, most - outer) / 2;
    return this;
  }
}

const shells = /* @__PURE__ */ new Shells();

/** It tests for the two thin shells first. Few spots lie in them, so that branch is well predicted. */
function searchCell<Item>({ places, items }: Cell<Item>, entered: Item[], exited: Item[] | undefined): void {
  const { centre, other, enter, exit, middle, gap, half } = shells;
  const { x, y, z } = centre;
  for (let at = 0, end = places.length - 2; at < end; at += 3) {
    const square = squareOf(places[at] - x, places[at + 1] - y, places[at + 2] - z);
    if (Math.abs(Math.abs(square - middle) - gap) > half) continue;
    const before = squareOf(places[at] - other.x, places[at + 1] - other.y, places[at + 2] - other.z);
    if (square <= enter && !(before <= enter)) entered.push(items[at / 3]);
    else if (square > exit && before <= exit) exited?.push(items[at / 3]);
  }
}

function squareOf(x: number, y: number, z: number): number {
  return x * x + y * y + z * z;
}

function keyOf(column: number, row: number, layer: number): number {
  return (column & AXIS_MASK) | ((row & AXIS_MASK) << AXIS_BITS) | ((layer & AXIS_MASK) << (2 * AXIS_BITS));
}
