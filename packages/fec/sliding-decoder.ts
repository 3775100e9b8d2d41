import { type BufferPool, diff16, type Packet, RingQueue } from "../bytes/index.ts";
import { gfInverse, gfMultiply } from "./galois.ts";
import type { Kernel } from "./kernel.ts";
import { coefficient, HISTORY, REPAIR_SPAN } from "./sliding-code.ts";
import { SourceWindow } from "./source-window.ts";

/** A weighted sum of missing sources. Column `sequence % HISTORY` of `weights` belongs to that source. */
interface Equation {
  readonly weights: Uint8Array;
  sum: Packet;
}

/**
 * Rebuilds lost sources by Gaussian elimination as symbols arrive. It holds at most `HISTORY` sources and equations
 * together. Equations are kept fully reduced, each under its oldest source, so one with a single weight is solved.
 */
export class SlidingDecoder {
  readonly #pool: BufferPool;
  readonly #kernel: Kernel;
  readonly #sources: SourceWindow;
  readonly #equations: (Equation | undefined)[] = new Array(HISTORY).fill(undefined);
  readonly #spare = new RingQueue<Equation>(HISTORY + 1);
  #equationCount = 0;
  #newest = 0xffff;

  constructor(pool: BufferPool, kernel: Kernel) {
    this.#pool = pool;
    this.#kernel = kernel;
    this.#sources = new SourceWindow(pool);
  }

  /** Moves the window up to a datagram, whatever it carries, and frees what falls out. */
  advance(sequence: number): void {
    const steps = diff16(sequence, this.#newest);
    if (steps <= 0) return;
    for (let step = 1; step <= Math.min(steps, HISTORY); step++) this.#vacate((this.#newest + step) % HISTORY);
    this.#newest = sequence;
  }

  /** Takes in the source at `start` to `end` of a datagram, which is not empty. */
  addSource(sequence: number, datagram: Packet, start: number, end: number): void {
    const column = sequence % HISTORY;
    if (diff16(this.#newest, sequence) >= HISTORY || this.#sources.has(column)) return;
    this.#sources.add(column, datagram, start, end);
    if (!this.#isUnknownIn(column)) return;
    const equation = this.#newEquation(this.#pool.copy(datagram, start, end));
    equation.weights[column] = 1;
    this.#insert(equation);
  }

  /** Takes in the repair symbol at `start` to `end` of a datagram. One that tells nothing new costs no arithmetic. */
  addRepair(sequence: number, symbolIndex: number, mask: number, datagram: Packet, start: number, end: number): void {
    if (diff16(this.#newest, sequence) + 32 - Math.clz32(mask) >= HISTORY) return;
    let missing = false;
    for (let back = 1; back <= REPAIR_SPAN && !missing; back++) {
      missing = ((mask >>> (back - 1)) & 1) === 1 && !this.#sources.has((sequence - back) & (HISTORY - 1));
    }
    if (!missing) return;

    const size = end - start;
    const equation = this.#newEquation(this.#pool.acquire(size));
    this.#kernel.begin(size);
    this.#kernel.add(datagram, start, end, 1);
    for (let back = 1; back <= REPAIR_SPAN; back++) {
      if (((mask >>> (back - 1)) & 1) === 0) continue;
      const column = (sequence - back) & (HISTORY - 1);
      const weight = coefficient(sequence, symbolIndex, column);
      if (this.#sources.has(column)) this.#sources.addTo(this.#kernel, size, column, weight);
      else equation.weights[column] = weight;
    }
    this.#kernel.finish(equation.sum, 0);
    equation.sum.end = size;
    this.#insert(equation);
  }

  /**
   * The oldest source that can now be rebuilt, padded with zeros and with its sequence number in `order`.
   * It stays the decoder's, and is valid until the next `advance`.
   */
  nextRebuilt(): Packet | undefined {
    for (let back = HISTORY - 1; back >= 0 && this.#equationCount > 0; back--) {
      const column = (this.#newest - back) & (HISTORY - 1);
      const equation = this.#equations[column];
      if (!equation || !hasOneWeight(equation)) continue;
      this.#remove(column);
      if (this.#sources.has(column)) {
        this.#pool.release(equation.sum);
        continue;
      }
      equation.sum.order = (this.#newest - back) & 0xffff;
      this.#sources.adopt(column, equation.sum);
      return equation.sum;
    }
    return undefined;
  }

  clear(): void {
    for (let column = 0; column < HISTORY; column++) this.#vacate(column);
    this.#sources.release();
  }

  #isUnknownIn(column: number): boolean {
    if (this.#equationCount === 0) return false;
    for (let other = 0; other < HISTORY; other++) if (this.#equations[other]?.weights[column]) return true;
    return false;
  }

  #insert(equation: Equation): void {
    const { weights } = equation;
    let pivot = -1;
    for (let back = HISTORY - 1; back >= 0; back--) {
      const column = (this.#newest - back) & (HISTORY - 1);
      if (weights[column] === 0) continue;
      const known = this.#equations[column];
      if (known) this.#combine(equation, 1, known, weights[column]);
      else if (pivot < 0) pivot = column;
    }
    if (pivot < 0) {
      this.#pool.release(equation.sum);
      this.#spare.push(equation);
      return;
    }
    this.#combine(equation, gfInverse(weights[pivot]), equation, 0);
    for (let column = 0; column < HISTORY; column++) {
      const other = this.#equations[column];
      if (other?.weights[pivot]) this.#combine(other, 1, equation, other.weights[pivot]);
    }
    this.#equations[pivot] = equation;
    this.#equationCount++;
  }

  /** target = scale * target + weight * other */
  #combine(target: Equation, scale: number, other: Equation, weight: number): void {
    for (let column = 0; column < HISTORY; column++) {
      target.weights[column] = gfMultiply(target.weights[column], scale) ^ gfMultiply(other.weights[column], weight);
    }
    const size = Math.max(target.sum.end, other.sum.end);
    this.#kernel.begin(size);
    this.#kernel.add(target.sum, 0, target.sum.end, scale);
    if (weight !== 0) this.#kernel.add(other.sum, 0, other.sum.end, weight);
    target.sum = this.#pool.grow(target.sum, size - target.sum.end);
    this.#kernel.finish(target.sum, 0);
    target.sum.end = size;
  }

  #newEquation(sum: Packet): Equation {
    const equation = this.#spare.shift() ?? { weights: new Uint8Array(HISTORY), sum };
    equation.weights.fill(0);
    equation.sum = sum;
    return equation;
  }

  #remove(column: number): void {
    this.#spare.push(this.#equations[column] as Equation);
    this.#equations[column] = undefined;
    this.#equationCount--;
  }

  #vacate(column: number): void {
    this.#sources.vacate(column);
    const equation = this.#equationCount > 0 && this.#equations[column];
    if (!equation) return;
    this.#pool.release(equation.sum);
    this.#remove(column);
  }
}

function hasOneWeight(equation: Equation): boolean {
  let count = 0;
  for (let column = 0; column < HISTORY; column++) if (equation.weights[column] !== 0) count++;
  return count === 1;
}
