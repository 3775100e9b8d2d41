import { badOption, checkFunction, checkInteger, TautlineError } from "../../bytes/index.ts";
import { bytes, FIRST_SDK_ID, latest, type MessageSpec, unreliable } from "../../core/index.ts";
import type { FieldName, Motion, NumberBlends } from "./blend.ts";
import { BlendedField } from "./blended-field.ts";
import { tickLengthMs } from "./checks.ts";
import type { Scene } from "./scene.ts";
import { Schema } from "./schema.ts";
import { checkCodec, type StateCodec } from "./transcoder.ts";

/** What a predictor needs of a game. */
export interface Movement<Entity, Input, Effect> extends Motion<Entity> {
  /** The message that holds one entity's state, or several from `kinds`. */
  readonly entity: StateCodec<Entity>;
  /**
   * Applies one input to one entity, for a tick of `seconds`. It runs on the server, on the client, and again in each
   * replay, so it must read and change nothing that differs between them. To cause anything else, return an effect.
   */
  readonly move: (entity: Entity, input: Input, seconds: number) => Effect;
  /** The step that each of these fields is rounded to: on the wire, and at both ends after each move. Default: none. */
  readonly precision?: { readonly [Name in FieldName<Entity>]?: number };
}

/**
 * `Partial<Entity>`. No entity takes the first branch. It is there because TypeScript would otherwise read
 * `kind: "rocket"` as a `string`, while it has yet to infer `Entity`.
 */
export type Spawned<Entity> = [Entity] extends [string] ? Record<string, ""> : Partial<Entity>;

/** The type of a `shared` or `personal` that is not given. Every generic type has this default, so that they all agree. */
export type AnyState = object | undefined;

export interface SyncOptions<
  Entity,
  Input,
  Effect,
  Shared = AnyState,
  Personal = AnyState,
  Name extends string = "sync",
> extends Movement<Entity, Input, Effect> {
  /** The message that holds one tick of a player's controls. */
  readonly input: StateCodec<Input>;
  /** Makes the scene of one world, at either end. A client predicts what it includes, besides its own entity. Default: none. */
  readonly scene?: NoInfer<() => Scene<Entity>>;
  /**
   * The entity that an effect of `move` adds to the world, if any. It runs at both ends, so it must read only its
   * arguments. The player sees the result at once, and the server's copy then takes its place. Default: none.
   */
  readonly spawns?: (
    effect: Exclude<NoInfer<Effect>, void>,
    entity: NoInfer<Readonly<Entity>>,
  ) => Spawned<Entity> | undefined;
  /** The message of the room's own state, such as a score and a timer, which every player gets. Default: none. */
  readonly shared?: StateCodec<Shared>;
  /** The message of a player's own state, such as an inventory, which that player alone gets. Default: none. */
  readonly personal?: StateCodec<Personal>;
  /** The first part of the names in `messages`, for a second sync in one protocol. Default: `"sync"`. */
  readonly name?: Name;
  /** `messages` takes this id and the next. Default: 1,000; with a `name`, one from 1,002 to 2,000 that it decides. */
  readonly firstId?: number;
}

/** The two rows that a sync adds to a protocol. */
export type SyncMessages<Name extends string> = {
  readonly [Key in `${Name}.input`]: MessageSpec<Uint8Array, Uint8Array, "client">;
} & { readonly [Key in `${Name}.snapshot`]: MessageSpec<Uint8Array, Uint8Array, "server"> };

/** What both ends know of a game, as `defineSync` returns it. */
export interface Sync<Entity, Input, Effect, Shared = AnyState, Personal = AnyState, Name extends string = "sync">
  extends SyncOptions<Entity, Input, Effect, Shared, Personal, Name> {
  /** As it was given. Its type lists only the plain numbers, so that whatever reads it meets only a `Blend`. */
  readonly blend?: NumberBlends<Entity>;
  /** Spread these rows into the game's protocol. */
  readonly messages: SyncMessages<Name>;
}

/** A sync with its types left out, for the parts that only carry entities. */
export type AnySync = Sync<object, object, unknown, object, object, string>;

const DEFAULT_NAME = "sync";
const DEFAULT_ID = 1000;
const NAMED_ID_PAIRS = 500;
/** From this rate on the next packet comes about as soon as repair would. */
export const MIN_UNREPAIRED_HERTZ = 40;

const schemas = new WeakMap<object, unknown>();

/** Checks the description of a game that the server and the client share. */
export function defineSync<
  Entity extends object,
  Input extends object,
  Effect = void,
  Shared extends AnyState = AnyState,
  Personal extends AnyState = AnyState,
  Name extends string = "sync",
>(
  options: SyncOptions<Entity, Input, Effect, Shared, Personal, Name>,
): Sync<Entity, Input, Effect, NoInfer<Shared>, NoInfer<Personal>, NoInfer<Name>> {
  if (!options) throw badOption("The options of defineSync()", "{ entity, input, move }", options);
  const { name = DEFAULT_NAME } = options;
  if (typeof name !== "string" || name === "") throw badOption("name", 'a word, such as "arena"', name);
  const defaultId = DEFAULT_ID + (name === DEFAULT_NAME ? 0 : 2 + 2 * (hashOf(name) % NAMED_ID_PAIRS));
  const firstId = checkInteger("firstId", options.firstId ?? defaultId, 0, FIRST_SDK_ID - 2);
  checkCodec("entity", options.entity);
  checkCodec("input", options.input);
  if (options.shared !== undefined) checkCodec("shared", options.shared);
  if (options.personal !== undefined) checkCodec("personal", options.personal);
  checkFunction("move", options.move);
  for (const key of ["teleported", "scene", "spawns"] as const) {
    if (options[key] !== undefined) checkFunction(key, options[key]);
  }
  tickLengthMs(options.hertz);

  const repair = (options.hertz ?? 60) < MIN_UNREPAIRED_HERTZ;
  // Packets are still on their way when either end leaves a world or disposes of it.
  const messages = {
    [inputName(options)]: { ...unreliable(firstId, bytes, { from: "client", repair }), optional: true },
    [snapshotName(options)]: { ...latest(firstId + 1, bytes, { from: "server" }), optional: true },
  };
  const sync = { ...options, messages } as Sync<Entity, Input, Effect, Shared, Personal, Name>;
  for (const path of schemaOf(sync).unused) {
    const key = `${path instanceof BlendedField ? "blend" : "precision"}.${path.name}`;
    console.warn(`Tautline: ${key} has no effect, because no entity has that field. protobufjs spells a_b as aB.`);
  }
  return sync;
}

/** True if a client predicts more than its own entity. Each of its inputs is then for one tick of the server's. */
export function predictsAhead({ scene, spawns }: AnySync): boolean {
  return scene !== undefined || spawns !== undefined;
}

export function inputName<Name extends string>({ name }: { readonly name?: Name }): `${Name}.input` {
  return `${name ?? (DEFAULT_NAME as Name)}.input`;
}

export function snapshotName<Name extends string>({ name }: { readonly name?: Name }): `${Name}.snapshot` {
  return `${name ?? (DEFAULT_NAME as Name)}.snapshot`;
}

/** Sets the handler of one of a world's messages, with an error that speaks of worlds if it has one. */
export function claimMessage(call: "hostWorld" | "joinWorld", handle: () => unknown): unknown {
  try {
    return handle();
  } catch (error) {
    if ((error as TautlineError).code !== "duplicate-handler") throw error;
    const cure = "call dispose() on what it returned before, or give a second sync a `name`";
    throw new TautlineError("duplicate-handler", `${call}() has been called here already with this sync: ${cure}`);
  }
}

/** The schema of a game's entities, which is made once. */
export function schemaOf<Entity extends object>(
  rules: Pick<Movement<Entity, never, unknown>, "entity" | "blend" | "precision">,
): Schema<Entity> {
  if (!schemas.has(rules)) schemas.set(rules, new Schema("entity", rules.entity, rules));
  return schemas.get(rules) as Schema<Entity>;
}

/** FNV-1a, folded to 21 bits. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return ((hash >>> 21) ^ hash) & 0x1fffff;
}
