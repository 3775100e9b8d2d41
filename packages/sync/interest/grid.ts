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

  /** Whether its bounds reach into the shell between two squared distances from a point. */
  meets(x: number, y: number, z: number, least: number, most: number): boolean {
    const { bounds } = this;
    // On each axis: how far the point is from the middle of the bounds, and half their width.
    const dx = Math.abs(x - (bounds[0] + bounds[3]) / 2);
    const dy = Math.abs(y - (bounds[1] + bounds[4]) / 2);
    const dz = Math.abs(z - (bounds[2] + bounds[5]) / 2);
    const wx = (bounds[3] - bounds[0]) / 2;
    const wy = (bounds[4] - bounds[1]) / 2;
    const wz = (bounds[5] - bounds[2]) / 2;
    const nearest = squareOver(dx - wx) + squareOver(dy - wy) + squareOver(dz - wz);
    return nearest <= most && (dx + wx) * (dx + wx) + (dy + wy) * (dy + wy) + (dz + wz) * (dz + wz) >= least;
  }
}

/** The square of a number above 0, and otherwise 0. */
function squareOver(value: number): number {
  return (value * (value + Math.abs(value))) / 2;
}

/** The squared distances from a point that a search looks at: two shells, which may be the same. */
export class Shells {
  x = 0;
  y = 0;
  z = 0;
  innerLeast = 0;
  innerMost = 0;
  outerLeast = 0;
  outerMost = 0;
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

  /** Puts what lies in either shell into `found`, and returns how many that is. */
  search(shells: Shells, found: (Spot<Item> | undefined)[]): number {
    const { x, y, z, innerLeast, outerMost } = shells;
    const size = this.#cellSize;
    const radius = Math.sqrt(outerMost);
    const left = Math.floor((x - radius) / size);
    const top = Math.floor((y - radius) / size);
    const front = this.#flat ? 0 : Math.floor((z - radius) / size);
    const columns = Math.floor((x + radius) / size) - left;
    const rows = Math.floor((y + radius) / size) - top;
    const layers = this.#flat ? 0 : Math.floor((z + radius) / size) - front;
    let count = 0;
    for (let layer = 0; layer <= layers; layer++) {
      for (let row = 0; row <= rows; row++) {
        for (let column = 0; column <= columns; column++) {
          const cell = this.#cells.get(keyOf(left + column, top + row, front + layer));
          if (cell?.meets(x, y, z, innerLeast, outerMost)) count = searchCell(cell, shells, found, count);
        }
      }
    }
    return count;
  }
}

/** Each test is of the distance from the middle of a shell, which seldom passes, so the processor can foresee it. */
function searchCell<Item>(
  { places, spots }: Cell<Item>,
  shells: Shells,
  found: (Spot<Item> | undefined)[],
  before: number,
): number {
  const { x, y, z, innerLeast, innerMost, outerLeast, outerMost } = shells;
  const [inner, innerHalf] = [(innerMost + innerLeast) / 2, (innerMost - innerLeast) / 2];
  const [outer, outerHalf] = [(outerMost + outerLeast) / 2, (outerMost - outerLeast) / 2];
  let count = before;
  for (let slot = 0, at = 0, end = places.length; at < end; slot++, at += 3) {
    const dx = places[at] - x;
    const dy = places[at + 1] - y;
    const dz = places[at + 2] - z;
    const square = dx * dx + dy * dy + dz * dz;
    if (Math.abs(square - inner) <= innerHalf || Math.abs(square - outer) <= outerHalf) found[count++] = spots[slot];
  }
  return count;
}

function keyOf(column: number, row: number, layer: number): number {
  return (column & AXIS_MASK) | ((row & AXIS_MASK) << AXIS_BITS) | ((layer & AXIS_MASK) << (2 * AXIS_BITS));
}
