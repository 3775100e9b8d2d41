export interface Place {
  x: number;
  y: number;
  z: number;
}

/** Cell numbers wrap at this many on each axis. Cells that share a key cost time, and never a wrong answer. */
const AXIS_BITS = 10;
const AXIS_MASK = (1 << AXIS_BITS) - 1;

class Cell<Item> {
  readonly key: number;
  readonly spots: Spot<Item>[] = [];
  /** The x, y and z of each spot, together, because a search reads little else. */
  readonly places: number[] = [];
  /** The least and the greatest x, y and z that it has held. */
  readonly bounds = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];

  constructor(key: number) {
    this.key = key;
  }

  /** The square of the distance to the nearest corner or side of its bounds. */
  nearest({ x, y, z }: Place): number {
    const { bounds } = this;
    const dx = Math.max(0, bounds[0] - x, x - bounds[3]);
    const dy = Math.max(0, bounds[1] - y, y - bounds[4]);
    const dz = Math.max(0, bounds[2] - z, z - bounds[5]);
    return dx * dx + dy * dy + dz * dz;
  }

  furthest({ x, y, z }: Place): number {
    const { bounds } = this;
    const dx = Math.max(x - bounds[0], bounds[3] - x);
    const dy = Math.max(y - bounds[1], bounds[4] - y);
    const dz = Math.max(z - bounds[2], bounds[5] - z);
    return dx * dx + dy * dy + dz * dz;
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

export function squaredDistance(a: Place, b: Place): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) + (a.z - b.z) * (a.z - b.z);
}

/** A spatial hash in two or three dimensions. Only cells that hold something exist. */
export class Grid<Item> {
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
    }
    const { places, bounds } = cell;
    places[3 * spot.slot] = spot.x = x;
    places[3 * spot.slot + 1] = spot.y = y;
    places[3 * spot.slot + 2] = spot.z = z;
    for (let axis = 0; axis < 3; axis++) {
      bounds[axis] = Math.min(bounds[axis], places[3 * spot.slot + axis]);
      bounds[axis + 3] = Math.max(bounds[axis + 3], places[3 * spot.slot + axis]);
    }
    this.#flat &&= z === 0;
  }

  remove(spot: Spot<Item>): void {
    const { cell, slot } = spot;
    if (!cell) return;
    const last = cell.spots.pop() as Spot<Item>;
    for (let axis = 2; axis >= 0; axis--) {
      const value = cell.places.pop() as number;
      if (last !== spot) cell.places[3 * slot + axis] = value;
    }
    if (last !== spot) {
      cell.spots[slot] = last;
      last.slot = slot;
    }
    if (cell.spots.length === 0) this.#cells.delete(cell.key);
    spot.cell = undefined;
    spot.x = spot.y = spot.z = Number.NaN;
  }

  /** Visits what is within `radius` of `centre`, and not within it of `except`, which may be nowhere (NaN). */
  search<Context>(
    centre: Place,
    except: Place,
    radius: number,
    visit: (item: Item, context: Context) => void,
    context: Context,
  ): void {
    const size = this.#cellSize;
    const square = radius * radius;
    const left = Math.floor((centre.x - radius) / size);
    const top = Math.floor((centre.y - radius) / size);
    const front = this.#flat ? 0 : Math.floor((centre.z - radius) / size);
    const columns = Math.floor((centre.x + radius) / size) - left;
    const rows = Math.floor((centre.y + radius) / size) - top;
    const layers = this.#flat ? 0 : Math.floor((centre.z + radius) / size) - front;
    for (let layer = 0; layer <= layers; layer++) {
      for (let row = 0; row <= rows; row++) {
        for (let column = 0; column <= columns; column++) {
          const cell = this.#cells.get(keyOf(left + column, top + row, front + layer));
          if (!cell || cell.nearest(centre) > square || cell.furthest(except) <= square) continue;
          searchCell(cell, centre, except, square, visit, context);
        }
      }
    }
  }
}

function searchCell<Item, Context>(
  { places, spots }: Cell<Item>,
  { x, y, z }: Place,
  { x: exceptX, y: exceptY, z: exceptZ }: Place,
  square: number,
  visit: (item: Item, context: Context) => void,
  context: Context,
): void {
  for (let slot = 0, at = 0; at < places.length; slot++, at += 3) {
    const dx = places[at] - x;
    const dy = places[at + 1] - y;
    const dz = places[at + 2] - z;
    if (dx * dx + dy * dy + dz * dz > square) continue;
    const ex = places[at] - exceptX;
    const ey = places[at + 1] - exceptY;
    const ez = places[at + 2] - exceptZ;
    if (!(ex * ex + ey * ey + ez * ez <= square)) visit(spots[slot].item, context);
  }
}

function keyOf(column: number, row: number, layer: number): number {
  return (column & AXIS_MASK) | ((row & AXIS_MASK) << AXIS_BITS) | ((layer & AXIS_MASK) << (2 * AXIS_BITS));
}
