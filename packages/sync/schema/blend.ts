import { badOption } from "../../bytes/index.ts";

/** A number on a line, an angle in radians, or an angle that has `turn` units to the full circle. */
export type Blend = "linear" | "angle" | { readonly turn: number };

/** How entities pass from one state to the next on screen. */
export interface Motion<Entity> {
  /** The server's tick rate, from 1 to 240. Default: 60. */
  readonly hertz?: number;
  /** The numbers that change smoothly. Every other field changes in steps. Default: none. */
  readonly blend?: { readonly [Name in keyof Entity as Entity[Name] extends number ? Name : never]?: Blend };
  /** True if an entity jumped between two states, and should not be drawn on the way. Default: never. */
  readonly teleported?: (from: Entity, to: Entity) => boolean;
}

export type Numbers = Record<string, number>;

export interface BlendedField {
  readonly name: string;
  /** 0 on a line. */
  readonly turn: number;
}

export function blendedFields(blend: object = {}): BlendedField[] {
  return Object.entries(blend).map(([name, how]) => {
    if (how === "linear") return { name, turn: 0 };
    const turn = how === "angle" ? 2 * Math.PI : how?.turn;
    if (Number.isFinite(turn) && turn > 0) return { name, turn };
    throw badOption(`blend.${name}`, '"linear", "angle" or { turn }', how);
  });
}

/** How far a field moved. An angle goes the short way round. */
export function change({ name, turn }: BlendedField, from: object, to: object): number {
  const difference = (to as Numbers)[name] - (from as Numbers)[name];
  return turn === 0 ? difference : difference - turn * Math.round(difference / turn);
}

/** Sets the blended fields of `target` to `share` of the way. A share above 1 extrapolates. */
export function blendInto(target: object, fields: BlendedField[], from: object, to: object, share: number): void {
  for (const field of fields) {
    (target as Numbers)[field.name] = (from as Numbers)[field.name] + change(field, from, to) * share;
  }
}

/** A shallow copy that, unlike `Object.assign`, includes the defaults on a protobufjs message's prototype. */
export function copyInto<Entity extends object>(target: Partial<Entity>, source: Entity): Entity {
  for (const name in source) target[name] = source[name];
  return target as Entity;
}
