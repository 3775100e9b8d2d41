import { ABSENT, QUATERNION, SCALAR } from "../schema/field-shapes.ts";
import { MAX_STEPS, type QuantisedField, sizeOf } from "../schema/precision.ts";
import { unzigzag, zigzag } from "../schema/varint.ts";
import type { BitReader, BitWriter } from "./bits.ts";

/*
 * The fields of `precision`, in bits, in the order of their names:
 *
 * whole    | 0 | for a field that is absent, or:
 *          | 1 | 1 for a number, or 0 and a bit for each of x, y, z and w | values |
 * change   | 0 | for a field that is as in the baseline, or:                           absent fields have no bit
 *          | 1 | 1 if predicted, only where there is a prior baseline | values |
 * values   | width: 4 bits, or 15 and then 5 bits | zigzag(value - reference), each of that width |
 *
 * The reference is 0 in a whole. In a change it is the baseline, or the prediction: the baseline carried on at the speed
 * that it had since the prior one. In a change of x, y, z and w, the largest in the reference is left out of the values,
 * and follows as golomb(zigzag(value - what would give unit length)).
 */
const WIDE = 15;

/** Two states that both ends have of an entity, with the same shapes. */
export interface Baselines {
  base: readonly number[];
  prior: readonly number[] | undefined;
  /** The time since the baseline, in units of the time between the two. */
  ratio: number;
}

const reference = /* @__PURE__ */ new Int32Array(4);
const NONE = -1;

export function writeWholeSteps(bits: BitWriter, steps: readonly number[]): void {
  referToZero();
  for (let at = 0; at < steps.length; at += 1 + sizeOf(steps[at])) {
    const shape = steps[at];
    bits.write(shape === ABSENT ? 0 : 1, 1);
    if (shape === ABSENT) continue;
    bits.write(shape === SCALAR ? 1 : shape << 1, shape === SCALAR ? 1 : 5);
    writeValues(bits, steps, at + 1, sizeOf(shape), NONE);
  }
}

export function readWholeSteps(bits: BitReader, fieldCount: number): number[] {
  const steps: number[] = [];
  referToZero();
  for (let field = 0; field < fieldCount; field++) {
    const shape = bits.read(1) === 0 ? ABSENT : bits.read(1) === 1 ? SCALAR : bits.read(4);
    const start = steps.push(shape);
    if (shape !== ABSENT) readValues(bits, steps, start, sizeOf(shape), NONE);
  }
  return steps;
}

export function writeChangedSteps(
  bits: BitWriter,
  fields: readonly QuantisedField[],
  steps: readonly number[],
  baselines: Baselines,
): void {
  for (let field = 0, start = 1; field < fields.length; start += 1 + sizeOf(steps[start - 1]), field++) {
    const size = sizeOf(steps[start - 1]);
    if (size === 0) continue;
    const { stepsPerUnit } = fields[field];
    refer(baselines, start, size, false, stepsPerUnit);
    const plainWidth = widthOf(steps, start, size, NONE);
    bits.write(plainWidth > 0 ? 1 : 0, 1);
    if (plainWidth === 0) continue;
    if (baselines.prior) {
      refer(baselines, start, size, true, stepsPerUnit);
      const predicted = widthOf(steps, start, size, NONE) <= plainWidth;
      bits.write(predicted ? 1 : 0, 1);
      if (!predicted) refer(baselines, start, size, false, stepsPerUnit);
    }
    const implied = steps[start - 1] === QUATERNION ? largestAxis() : NONE;
    writeValues(bits, steps, start, size, implied);
    if (implied !== NONE) bits.writeGolomb(zigzag(steps[start + implied] - imply(steps, start, implied, stepsPerUnit)));
  }
}

export function readChangedSteps(bits: BitReader, fields: readonly QuantisedField[], baselines: Baselines): number[] {
  const steps = baselines.base.slice();
  for (let field = 0, start = 1; field < fields.length; start += 1 + sizeOf(steps[start - 1]), field++) {
    const size = sizeOf(steps[start - 1]);
    if (size === 0 || bits.read(1) === 0) continue;
    const { stepsPerUnit } = fields[field];
    refer(baselines, start, size, baselines.prior !== undefined && bits.read(1) === 1, stepsPerUnit);
    const implied = steps[start - 1] === QUATERNION ? largestAxis() : NONE;
    readValues(bits, steps, start, size, implied);
    if (implied === NONE) continue;
    steps[start + implied] = clamp(imply(steps, start, implied, stepsPerUnit) + unzigzag(bits.readGolomb()));
  }
  return steps;
}

/** Whether two lists of steps have the same shape in every field. */
export function sameShapes(a: readonly number[], b: readonly number[]): boolean {
  for (let at = 0; at < a.length; at += 1 + sizeOf(a[at])) if (a[at] !== b[at]) return false;
  return true;
}

/** Fills `reference`. Both ends must get the same numbers, so it uses only operations that IEEE 754 fixes exactly. */
function refer({ base, prior, ratio }: Baselines, start: number, size: number, predict: boolean, unit: number): void {
  let squares = 0;
  for (let axis = 0; axis < size; axis++) {
    const value = base[start + axis];
    reference[axis] = predict && prior ? clamp(value + (value - prior[start + axis]) * ratio) : value;
    squares += reference[axis] * reference[axis];
  }
  if (!predict || size < 4 || squares === 0) return;
  // A steady spin runs along the unit sphere, which a straight line leaves.
  for (let axis = 0; axis < size; axis++) reference[axis] = clamp((reference[axis] * unit) / Math.sqrt(squares));
}

function referToZero(): void {
  reference[0] = reference[1] = reference[2] = reference[3] = 0;
}

function largestAxis(): number {
  let largest = 0;
  for (let axis = 1; axis < 4; axis++) if (Math.abs(reference[axis]) > Math.abs(reference[largest])) largest = axis;
  return largest;
}

function imply(steps: readonly number[], start: number, implied: number, unit: number): number {
  let square = unit * unit;
  for (let axis = 0; axis < 4; axis++) if (axis !== implied) square -= steps[start + axis] * steps[start + axis];
  return clamp(Math.sqrt(Math.max(0, square))) * (reference[implied] < 0 ? -1 : 1);
}

function widthOf(steps: readonly number[], start: number, size: number, implied: number): number {
  let union = 0;
  for (let axis = 0; axis < size; axis++) if (axis !== implied) union |= zigzag(steps[start + axis] - reference[axis]);
  return 32 - Math.clz32(union);
}

function writeValues(bits: BitWriter, steps: readonly number[], start: number, size: number, implied: number): void {
  const width = widthOf(steps, start, size, implied);
  bits.write(Math.min(width, WIDE), 4);
  if (width >= WIDE) bits.write(width, 5);
  for (let axis = 0; axis < size; axis++) {
    if (axis !== implied) bits.write(zigzag(steps[start + axis] - reference[axis]), width);
  }
}

function readValues(bits: BitReader, steps: number[], start: number, size: number, implied: number): void {
  const short = bits.read(4);
  const width = short === WIDE ? bits.read(5) : short;
  for (let axis = 0; axis < size; axis++) {
    if (axis !== implied) steps[start + axis] = clamp(reference[axis] + unzigzag(bits.read(width)));
  }
}

function clamp(steps: number): number {
  return Math.max(-MAX_STEPS, Math.min(MAX_STEPS, Math.round(steps))) | 0;
}
