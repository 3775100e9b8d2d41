import { badOption, checkFunction, checkInteger } from "../../bytes/index.ts";
import { bytes, FIRST_SDK_ID, latest, type MessageSpec, unreliable } from "../../core/index.ts";
import { MAX_SNAPSHOT_BYTES } from "../replication/snapshot-format.ts";
import { blendedFields, type Motion } from "./blend.ts";
import { tickLengthMs } from "./checks.ts";
import { checkCodec, type StateCodec } from "./transcoder.ts";

/** What a predictor needs of a game. */
export interface Movement<Entity, Input, Effect> extends Motion<Entity> {
  /** The message that holds one entity's state. */
  readonly entity: StateCodec<Entity>;
  /**
   * Applies one input to one entity, for a tick of `seconds`. It runs on the server, on the client, and again in each
   * replay, so it must read and change nothing that differs between them. To cause anything else, return an effect.
   */
  readonly move: (entity: Entity, input: Input, seconds: number) => Effect;
}

export interface SyncOptions<Entity, Input, Effect> extends Movement<Entity, Input, Effect> {
  /** The message that holds one tick of a player's controls. */
  readonly input: StateCodec<Input>;
  /** `messages` takes this id and the next. Default: 1,000. */
  readonly firstId?: number;
}

/** What both ends know of a game, as `defineSync` returns it. */
export interface Sync<Entity, Input, Effect> extends SyncOptions<Entity, Input, Effect> {
  /** Spread these rows into the game's protocol. */
  readonly messages: {
    readonly "sync.input": MessageSpec<Uint8Array, Uint8Array, "client">;
    readonly "sync.snapshot": MessageSpec<Uint8Array, Uint8Array, "server">;
  };
}

/*
 * sync.snapshot  | epoch | own entity's id, or 0 | input received | how many of those wait | snapshot |
 * sync.input     | epoch | newest snapshot's tick, or 0 | inputs |                      every number is a varint
 *
 * The epoch changes whenever a peer enters a room, so that what is in flight from the last room is ignored.
 */
export const MAX_EPOCH = 127;
/** Holds the largest snapshot or packet of inputs, with that header. */
export const MAX_MESSAGE_BYTES = MAX_SNAPSHOT_BYTES + 64;

/** From this rate on the next packet, which repeats every input, comes about as soon as repair would. */
const MIN_UNREPAIRED_HERTZ = 40;

/** Checks the description of a game that the server and the client share. */
export function defineSync<Entity extends object, Input extends object, Effect = void>(
  options: SyncOptions<Entity, Input, Effect>,
): Sync<Entity, Input, Effect> {
  if (!options) throw badOption("The options of defineSync()", "{ entity, input, move }", options);
  const firstId = checkInteger("firstId", options.firstId ?? 1000, 0, FIRST_SDK_ID - 2);
  checkCodec("entity", options.entity);
  checkCodec("input", options.input);
  checkFunction("move", options.move);
  if (options.teleported !== undefined) checkFunction("teleported", options.teleported);
  tickLengthMs(options.hertz);
  blendedFields(options.blend);
  return {
    ...options,
    messages: {
      "sync.input": unreliable(firstId, bytes, {
        from: "client",
        repair: (options.hertz ?? 60) < MIN_UNREPAIRED_HERTZ,
      }),
      "sync.snapshot": latest(firstId + 1, bytes, { from: "server" }),
    },
  };
}
