/** A vector or a rotation, as Rapier and a message both have it. In 2D a rotation and a spin are plain numbers. */
type Value = number | { x: number; y: number; z?: number; w?: number };
type Fields = Record<string, Value | null | undefined>;

/** What the adapter needs of a `RigidBody`, in 2D or 3D. */
export interface RapierBody {
  readonly handle: number;
  isFixed(): boolean;
  isDynamic(): boolean;
  isSleeping(): boolean;
  translation(target?: never): Value;
  rotation(target?: never): Value;
  linvel(target?: never): Value;
  angvel(target?: never): Value;
  setTranslation(value: never, wakeUp: boolean): void;
  setRotation(value: never, wakeUp: boolean): void;
  setLinvel(value: never, wakeUp: boolean): void;
  setAngvel(value: never, wakeUp: boolean): void;
}

/** The names of the fields that hold a body's state. Every body needs `pos`, and a dynamic one `vel`. */
export interface BodyFields {
  /** Position. Default: `"pos"`. */
  readonly pos?: string;
  /** Rotation: a quaternion in 3D, radians in 2D. Default: `"rot"`. */
  readonly rot?: string;
  /** Linear velocity. Default: `"vel"`. */
  readonly vel?: string;
  /** Angular velocity: a vector in 3D, a number in 2D. Default: `"spin"`. */
  readonly spin?: string;
}

/** The most numbers in one field, and in all four. */
const FIELD_SIZE = 4;
export const STATE_SIZE: number = 4 * FIELD_SIZE;
/** A body this near to an entity that has not changed is taken to differ from it only by rounding. */
const ROUNDING = 0.01;

const actual = { x: 0, y: 0, z: 0, w: 0 };

/** Copies state between entities and their bodies. */
export class BodyLink {
  readonly #names: Required<BodyFields>;

  constructor({ pos = "pos", rot = "rot", vel = "vel", spin = "spin" }: BodyFields) {
    this.#names = { pos, rot, vel, spin };
  }

  /** What keeps an entity from holding this body's state, with its cure. Undefined if nothing does. */
  misfit(entity: object, body: RapierBody): string | undefined {
    const { pos, vel } = this.#names;
    const lacks = (name: string, what: string): string =>
      `has no field "${name}" for its body's ${what}: add it, name another in \`fields\``;
    if (!(pos in entity)) return lacks(pos, "position");
    if (Object.isFrozen(entity) && !body.isFixed()) return "is static, but its body can move: make that fixed";
    return body.isDynamic() && !(vel in entity) ? lacks(vel, "velocity") : undefined;
  }

  /**
   * Gives a body its entity's rounded state, so that both ends step from the same numbers. A field that is as it was at
   * the last step, which `memory` holds from `at` on, is left alone. To set it would wake all that the body touches, and
   * would undo every change of less than a step, so that a slow ball never stopped.
   */
  write(entity: object, body: RapierBody, memory: Float64Array, at: number): void {
    const names = this.#names;
    const pos = (entity as Fields)[names.pos];
    const rot = (entity as Fields)[names.rot];
    const vel = (entity as Fields)[names.vel];
    const spin = (entity as Fields)[names.spin];
    if (isSet(pos) && (note(pos, memory, at) || isFar(pos, body.translation(actual as never)))) {
      body.setTranslation(pos as never, true);
    }
    if (isSet(rot) && (note(rot, memory, at + FIELD_SIZE) || isFar(rot, body.rotation(actual as never)))) {
      body.setRotation(rot as never, true);
    }
    if (isSet(vel) && (note(vel, memory, at + 2 * FIELD_SIZE) || isFar(vel, body.linvel(actual as never)))) {
      body.setLinvel(vel as never, !isZero(vel) && body.isSleeping());
    }
    if (isSet(spin) && (note(spin, memory, at + 3 * FIELD_SIZE) || isFar(spin, body.angvel(actual as never)))) {
      body.setAngvel(spin as never, !isZero(spin) && body.isSleeping());
    }
  }

  /** Gives an entity its body's state, in each of the fields that its message has. */
  read(body: RapierBody, entity: object): void {
    if (body.isFixed()) return;
    const { pos, rot, vel, spin } = this.#names;
    const fields = entity as Fields;
    fields[pos] = body.translation(targetOf(fields[pos]));
    if (fields[rot] !== undefined) fields[rot] = body.rotation(targetOf(fields[rot]));
    if (fields[vel] !== undefined) fields[vel] = body.linvel(targetOf(fields[vel]));
    if (fields[spin] !== undefined) fields[spin] = body.angvel(targetOf(fields[spin]));
  }
}

/** protobufjs gives null for a message that is not set. */
function isSet(value: Value | null | undefined): value is Value {
  return value !== undefined && value !== null;
}

/** Rapier's getters fill the object that they are given, and otherwise make one. */
function targetOf(value: Value | null | undefined): never {
  return (value ?? undefined) as never;
}

function partOf(value: Value, index: number): number {
  if (typeof value === "number") return index === 0 ? value : 0;
  return (index === 0 ? value.x : index === 1 ? value.y : index === 2 ? value.z : value.w) ?? 0;
}

/** Keeps a value at `memory[at]`, and says whether it differs from the one that was there. */
function note(value: Value, memory: Float64Array, at: number): boolean {
  let changed = false;
  for (let index = 0; index < FIELD_SIZE; index++) {
    const part = partOf(value, index);
    changed ||= part !== memory[at + index];
    memory[at + index] = part;
  }
  return changed;
}

function isFar(wanted: Value, found: Value): boolean {
  const size = typeof wanted === "number" ? 1 : wanted.z === undefined ? 2 : wanted.w === undefined ? 3 : 4;
  for (let index = 0; index < size; index++) {
    if (Math.abs(partOf(wanted, index) - partOf(found, index)) > ROUNDING) return true;
  }
  return false;
}

function isZero(value: Value): boolean {
  return partOf(value, 0) === 0 && partOf(value, 1) === 0 && partOf(value, 2) === 0;
}
