import { DEFAULT_HERTZ } from "../schema/checks.ts";
import { type AnySync, hashOf, schemaOf } from "../schema/rules.ts";

/*
 * Format 2 of a world's two messages. Every number is a varint. In format 1 (../released) the first byte is under 128.
 *
 * To the client. A snapshot is one or more packets, and each can be used without the others.
 *
 * opening  | epoch | 0 | 0 | 0 | 0 | format | fingerprint | packet |         until the client has answered
 * packet   | byte 128 + epoch | sequence * 4 + flags | tick | lead, if flagged | entries, by rising key |
 * end      | byte 128 + epoch | 0 |                                          the world has been disposed of
 * lead     | own entity's id * 2, + 1 if its entry follows | input received | how many of those wait | own entry |
 * entry    | gap * 8 + operation | by operation, as below |      `gap` is how many keys lie between this and the last
 *
 * operation 0, 1   despawned, hidden
 *           2, 3   | whole |                                     the odd ones say that it is moving
 *           4, 5   | rest | change |                             from the same ticks as the last change in this packet
 *           6, 7   | age of the baseline * 2, + 1 if there is a prior one | ticks between the two | rest | change |
 * rest     ticks since it last stood still; only if it is moving and its baseline was not
 *
 * In a world with a scene or spawns, `part` follows the tick, and the player's two spawn ids come before its own entry.
 * `part` is 2 * n in the nth packet of a whole scene, + 1 in its last, and otherwise 0. With all of those packets a client
 * has the state at that tick of every included entity that it sees.
 *
 * A baseline is named by the tick of the packet that carried it. To a page of format 1 an opening is a stale snapshot,
 * which it answers, and so shows what it reads.
 *
 * To the server.
 *
 * answer   | byte 128 + epoch | newest sequence * 4 + request | size | bitmap of the sequences before it | inputs |
 *
 * An epoch is one stay of one player in one world. Both ends start each from nothing, and ignore the others.
 */
export const MAX_EPOCH = 127;
export const FORMAT_2_BYTE = 128;
export const OPENING_ZEROS = 4;

/** The first packet of a snapshot has the lead, and the second may have it again. */
export const LEAD = 1;
/** The link has lately been too small for every change, so some entities come seldom. */
export const THINNED = 2;

/** A `part` is one byte, so that it can be filled in once its packet is written. */
export const MAX_PART = 127;

export const DESPAWNED = 0;
export const HIDDEN = 1;
export const WHOLE = 2;
export const CHANGE = 4;
export const REBASED_CHANGE = 6;
export const MOVING = 1;

export const SHARED_KEY = 0;
export const PERSONAL_KEY = 1;
/** An entity's key is its id plus this. Ids start at 1. */
export const KEY_OF_ID = 1;
export const MAX_KEY = 2 ** 48;

export const ACKNOWLEDGE = 0;
/** The client has nothing of this epoch, and wants a new one. */
export const RESTART = 1;
/** It wants no more of this one. */
export const STOP = 2;
export const MAX_BITMAP_BYTES = 64;

/** A baseline is used only while fewer than this many entries of that entity have followed it. */
export const MAX_BASELINE_SENDS = 100;

/** Differs between two ends that would misread each other's entities or ticks. */
export function fingerprintOf(sync: AnySync): number {
  const { kinds, hasKinds, quantised } = schemaOf(sync);
  const names = hasKinds ? kinds.map(({ name }) => name) : [];
  const rules = [names, quantised.map(({ name, step }) => [name, step]), sync.hertz ?? DEFAULT_HERTZ];
  return hashOf(`${JSON.stringify(rules)}${sync.scene ? "scene" : ""}${sync.spawns ? "spawns" : ""}`);
}
