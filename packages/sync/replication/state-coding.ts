import { copyBytes, type Packet } from "../../bytes/index.ts";
import { NO_STEPS, type Schema, type State } from "../schema/schema.ts";
import { MAX_ENTITY_BYTES, sameBytes } from "../schema/transcoder.ts";
import { appendVarint, type Cursor } from "../schema/varint.ts";
import { BitReader, BitWriter } from "./bits.ts";
import { appendDelta, applyDelta, MAX_DELTA_EXCESS_BYTES, Slots } from "./delta.ts";
import {
  type Baselines,
  readChangedSteps,
  readWholeSteps,
  sameShapes,
  writeChangedSteps,
  writeWholeSteps,
} from "./step-coding.ts";

/*
 * whole   | bits: golomb(kind), if there are several; then whole steps | varint size | message |
 * change  | bits: 1 if the message has changed; then changed steps | delta of the message, if it has |
 *         | delta of the message |                                     for a state that has no steps
 */
const writer = /* @__PURE__ */ new BitWriter();
const reader = /* @__PURE__ */ new BitReader();
const from = /* @__PURE__ */ new Slots(new Uint8Array(0));
const to = /* @__PURE__ */ new Slots(new Uint8Array(0));
const baselines: Baselines = { base: NO_STEPS, prior: undefined, ratio: 0 };

type AnySchema = Pick<Schema<object>, "kinds" | "quantised">;

/** More than either form of this state takes. */
export function maxBytesOf({ steps, rest }: State): number {
  return 8 * (steps.length + 1) + rest.length + MAX_DELTA_EXCESS_BYTES;
}

/** Whether `state` can be sent as a change of `base`. */
export function canFollow(state: State, base: State): boolean {
  return state.kind === base.kind && sameShapes(state.steps, base.steps);
}

/** False if every key of `precision` is absent from it. */
export function hasSteps({ quantised }: AnySchema, { steps }: State): boolean {
  return steps.length > quantised.length;
}

export function writeWhole(packet: Packet, schema: AnySchema, { kind, steps, rest }: State): void {
  const bits = writer.begin(packet);
  if (schema.kinds.length > 1) bits.writeGolomb(kind.index);
  writeWholeSteps(bits, steps);
  appendVarint(packet, rest.length);
  packet.append(rest, 0, rest.length);
}

/** A malformed one fails the cursor. */
export function readWhole(cursor: Cursor, { kinds, quantised }: AnySchema): State {
  const bits = reader.begin(cursor);
  const kind = kinds[kinds.length > 1 ? bits.readGolomb() : 0] ?? kinds[cursor.fail()];
  const steps = quantised.length > 0 ? readWholeSteps(bits, quantised.length) : NO_STEPS;
  const start = cursor.skip(cursor.varint(MAX_ENTITY_BYTES));
  return { kind, steps, rest: copyOf(cursor.bytes, start, cursor.failed ? start : cursor.at) };
}

/** `ratio` is the time since `base`, in units of the time from `prior` to `base`. */
export function writeChange(
  packet: Packet,
  schema: AnySchema,
  state: State,
  base: State,
  prior: State | undefined,
  ratio: number,
): void {
  const { rest } = state;
  if (hasSteps(schema, base)) {
    const changed = rest.length !== base.rest.length || !sameBytes(rest, 0, base.rest, 0, rest.length);
    writer.begin(packet).write(changed ? 1 : 0, 1);
    writeChangedSteps(writer, schema.quantised, state.steps, baselinesOf(base, prior, ratio));
    if (!changed) return;
  }
  appendDelta(packet, from.read(base.rest, 0, base.rest.length), to.read(rest, 0, rest.length));
}

export function readChange(
  cursor: Cursor,
  schema: AnySchema,
  base: State,
  prior: State | undefined,
  ratio: number,
): State {
  let { steps } = base;
  if (hasSteps(schema, base)) {
    const changed = reader.begin(cursor).read(1) === 1;
    steps = readChangedSteps(reader, schema.quantised, baselinesOf(base, prior, ratio));
    if (!changed) return { kind: base.kind, steps, rest: base.rest };
  }
  const rebuilt = applyDelta(cursor, from.read(base.rest, 0, base.rest.length));
  return { kind: base.kind, steps, rest: copyOf(rebuilt.bytes, 0, rebuilt.end) };
}

function baselinesOf(base: State, prior: State | undefined, ratio: number): Baselines {
  baselines.base = base.steps;
  baselines.prior = prior?.steps;
  baselines.ratio = ratio;
  return baselines;
}

function copyOf(source: Uint8Array, start: number, end: number): Uint8Array {
  const copy = new Uint8Array(end - start);
  copyBytes(source, start, end, copy, 0);
  return copy;
}
