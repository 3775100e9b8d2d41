import protobuf from "protobufjs";
import { type Codec, json as jsonOf } from "../../core/index.ts";
import { defineSync, kinds, type OneKindOf } from "../index.ts";

export type Vector = Record<"x" | "y" | "z", number>;
export type Rotation = Record<"x" | "y" | "z" | "w", number>;
type Tagged = { tag: string; team: number };
export type Ship = Vector & Tagged & { hp: number; spin: number; rot: Rotation | null };
export type Pellet = Vector & Tagged;
/** It has no position, so it is in everyone's range. */
export type Flag = Tagged;
export type Keys = { dx: number; dy: number };
export type Match = { phase: number; tag: string };
export type Bag = { coins: number; tag: string };

/** The reflection types of some proto3 messages, by name. */
export function messagesOf<Types>(source: string, syntax = "proto3"): { [Name in keyof Types]: Codec<Types[Name]> } {
  const { root } = protobuf.parse(`syntax = "${syntax}"; ${source}`);
  root.resolveAll();
  return Object.fromEntries(root.nestedArray.map((type) => [type.name, type])) as never;
}

export const { Ship, Pellet, Flag, Keys, Match, Bag } = messagesOf<{
  Ship: Ship;
  Pellet: Pellet;
  Flag: Flag;
  Keys: Keys;
  Match: Match;
  Bag: Bag;
}>(`
  message Rotation { float x = 1; float y = 2; float z = 3; float w = 4; }
  message Ship {
    float x = 1; float y = 2; float z = 3; string tag = 4; uint32 team = 5;
    uint32 hp = 6; float spin = 7; Rotation rot = 8;
  }
  message Pellet { float x = 1; float y = 2; float z = 3; string tag = 4; uint32 team = 5; }
  message Flag { string tag = 1; uint32 team = 2; }
  message Keys { float dx = 1; float dy = 2; }
  message Match { uint32 phase = 1; string tag = 2; }
  message Bag { uint32 coins = 1; string tag = 2; }`);

/** A codec with no schema. */
export const json = jsonOf<Record<string, unknown>>();

const table = { ship: Ship, pellet: Pellet, flag: Flag };
export type Thing = OneKindOf<typeof table>;

export const HERTZ = 20;
export const STEP = 0.125;
const MAX_STRIDE = 20;

/** A game that uses every option of `defineSync`. One tick of input moves an entity by `dx` and `dy`. */
export const arena = defineSync({
  entity: kinds(table),
  input: Keys,
  shared: Match,
  personal: Bag,
  hertz: HERTZ,
  blend: { x: "linear", y: "linear", z: "linear", rot: "quaternion" },
  precision: { x: STEP, y: STEP, z: STEP, spin: 0.25, rot: 0.001 },
  move(thing, { dx, dy }) {
    if (thing.kind === "flag") return;
    thing.x += Math.max(-MAX_STRIDE, Math.min(MAX_STRIDE, dx));
    thing.y += Math.max(-MAX_STRIDE, Math.min(MAX_STRIDE, dy));
  },
});

export function positionOf(thing: Thing): Vector | undefined {
  return thing.kind === "flag" ? undefined : thing;
}
