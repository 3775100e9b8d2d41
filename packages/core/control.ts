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

/**
 * `{ move }` answers a create, join or quick join that another node must serve. The client logs in there with the ticket
 * and asks again, adding `moved`. If that fails it may ask here again, adding the room's id or the URL to `failed`, and
 * the cause as `failure`.
 */
export interface Move {
  readonly url: string;
  readonly ticket: string;
  /** The room to join, unless one is to be made. */
  readonly id?: string;
}

export type Fields = Record<string, unknown>;

/** A list comes as bytes, because it is encoded once for all who get it. */
const encode = (message: object): Uint8Array => (message instanceof Uint8Array ? message : encodeJson(message));
const json: Codec<object, Fields> = { encode, decode: decodeJson };

function call(offset: number): RequestSpec<object, Fields, object, Fields> {
  return { id: FIRST_SDK_ID + offset, codec: json, reply: json, lane: 0, from: ["client"] };
}

/** A message from the server. Its decoder throws on the wrong shape, so such a message is dropped and counted. */
function notice(offset: number, isValid: (fields: Fields) => boolean): MessageSpec<object, Fields, "server"> {
  const decode = (view: Uint8Array): Fields => {
    const fields = decodeJson(view);
    if (isValid(fields)) return fields;
    throw new TypeError("malformed");
  };
  return { id: FIRST_SDK_ID + offset, codec: { encode, decode }, lane: 0, from: ["server"] };
}

const isText = (value: unknown): boolean => typeof value === "string";
const isRoom = (room: unknown): boolean => isText((room as Fields)?.id) && isText((room as Fields).name);
const isRow = (row: unknown): boolean => Array.isArray(row) && isText(row[0]);
const isListOf = (list: unknown, isItem: (item: unknown) => boolean): boolean =>
  Array.isArray(list) && list.every(isItem);

/** What a server sends on a channel that the game does not use, so that a long list holds up nothing. */
export const LOBBY_MESSAGES = ["rooms.list", "rooms.listed", "rooms.delta"];

/**
 * The SDK's own messages. All but the lobby's share channel 0 with the game's, so a room's messages follow the news of
 * joining it. Those after `rooms.depart` are of format 2.
 */
export const CONTROL = {
  /** `RoomOptions`, answered like a join. */
  "rooms.create": call(1),
  /** `{ id }` or `{ code }`, with any `password` and `options`. Answered with `{ room }`. */
  "rooms.join": call(2),
  /** `{ name, maxPlayers, where, options }`, answered like a join. */
  "rooms.quickJoin": call(3),
  "rooms.leave": call(4),
  /** A `RoomQuery`, answered with `{ rooms }`; or `{ watch, queries }`, which says what live lists to send. */
  "rooms.list": call(5),
  /** `{ rooms }`, to those who watch in format 1. */
  "rooms.listed": notice(6, ({ rooms }) => isListOf(rooms, isRoom)),
  /** `{ room }` or `{ reason }`: this client is now in that room, or in none. */
  "rooms.entered": notice(
    7,
    ({ room }) => room === undefined || (isRoom(room) && isListOf((room as Fields).playerIds, isText)),
  ),
  /** `{ joined }` or `{ left }`: another player's id. */
  "rooms.changed": notice(8, ({ joined, left }) => isText(joined ?? left)),
  /** The client has its seat on another node, and all that it sent here is acknowledged. */
  "rooms.depart": call(9),
  /** `{ view, rooms, gone }`: changes to a live list. With `query`, it is the whole list, and says which view that has. */
  "rooms.delta": notice(10, ({ rooms, gone = [] }) => isListOf(rooms, isRow) && isListOf(gone, isText)),
  /** `{ open, metadata, waitingFor }` of this client's room. */
  "rooms.updated": notice(11, ({ metadata }) => metadata instanceof Object),
  /** `{ changes }`: the ids of players who have joined, after a "+", or left, after a "-". */
  "rooms.roster": notice(12, ({ changes }) => isListOf(changes, isText)),
  /** `{ name, wait, party }` waits in a queue, and `{ wait }` stops. `wait` is the client's number for it. */
  "rooms.queue": call(13),
  /** `{ wait, code, message }`: that wait has ended with no match. */
  "rooms.dequeued": notice(14, () => true),
  /** `{ summons, wait }`: the server has a seat for this client, which is to call `rooms.accept`. */
  "rooms.summoned": notice(15, ({ summons }) => isText(summons)),
  /** `{ summons, options }`, answered like a join. */
  "rooms.accept": call(16),
};
