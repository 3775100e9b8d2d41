import type { Codec } from "./codec.ts";
import { decodeJson, encodeJson } from "./json.ts";
import { FIRST_SDK_ID, type MessageSpec, type RequestSpec } from "./protocol.ts";

/*
 * request:  a reliable message with the request's id   | call u32 | message |
 * reply:    a reliable message with REPLY_ID           | call u32 | refused u8 | reply, or JSON { code, message } |
 */
export const REPLY_ID = FIRST_SDK_ID;
export const REQUEST_HEADER_BYTES = 4;
export const REPLY_HEADER_BYTES = 5;

/** What anyone may know of a room. */
export interface RoomInfo {
  readonly id: string;
  readonly name: string;
  readonly players: number;
  readonly maxPlayers: number;
  /** True if joining takes a password. */
  readonly locked: boolean;
}

export interface RoomOptions {
  /** Shown in the list. Names need not be unique. */
  readonly name: string;
  /** Default: 8, or the server's `limits.playersPerRoom` if that is less. */
  readonly maxPlayers?: number;
  /** Default: none. */
  readonly password?: string;
}

/**
 * `{ move }` answers a create, join or quick join that another node must serve. The client logs in there with the ticket
 * and asks again, adding `moved`. If that fails it may ask here again, adding the room's id or the URL to `failed`.
 */
export interface Move {
  readonly url: string;
  readonly ticket: string;
  /** The room to join, unless one is to be made. */
  readonly id?: string;
}

export type Fields = Record<string, unknown>;

const json: Codec<object, Fields> = { encode: encodeJson, decode: decodeJson };

function call(offset: number): RequestSpec<object, Fields, object, Fields> {
  return { id: FIRST_SDK_ID + offset, codec: json, reply: json, lane: 0, from: ["client"] };
}

/** One of the wrong shape does not decode, so it is dropped and counted. */
function notice(offset: number, isValid: (fields: Fields) => boolean): MessageSpec<object, Fields, "server"> {
  const decode = (view: Uint8Array): Fields => {
    const fields = decodeJson(view);
    if (isValid(fields)) return fields;
    throw new TypeError("malformed");
  };
  return { id: FIRST_SDK_ID + offset, codec: { encode: encodeJson, decode }, lane: 0, from: ["server"] };
}

const isText = (value: unknown): boolean => typeof value === "string";
const isRoom = (room: unknown): boolean => isText((room as Fields)?.id) && isText((room as Fields).name);
const isListOf = (list: unknown, isItem: (item: unknown) => boolean): boolean =>
  Array.isArray(list) && list.every(isItem);

/** The SDK's own messages. They share channel 0 with the game's, so a room's messages follow the news of joining it. */
export const CONTROL = {
  /** `RoomOptions`, answered like a join. */
  "rooms.create": call(1),
  /** `{ id, password }`, answered with `{ room }`. */
  "rooms.join": call(2),
  /** The `RoomOptions` to use if no room is open, answered like a join. */
  "rooms.quickJoin": call(3),
  "rooms.leave": call(4),
  /** `{ watch }` turns the live list on or off, if given. Answered with `{ rooms }`. */
  "rooms.list": call(5),
  /** `{ rooms }`, to those who watch. */
  "rooms.listed": notice(6, ({ rooms }) => isListOf(rooms, isRoom)),
  /** `{ room }` or `{}`: this client is now in that room, or in none. */
  "rooms.entered": notice(
    7,
    ({ room }) => room === undefined || (isRoom(room) && isListOf((room as Fields).playerIds, isText)),
  ),
  /** `{ joined }` or `{ left }`: another player's id. */
  "rooms.changed": notice(8, ({ joined, left }) => isText(joined ?? left)),
  /** The client has its seat on another node, and all that it sent here is acknowledged. */
  "rooms.depart": call(9),
};
