import { TautlineError } from "../../bytes/index.ts";
import {
  optionWarner,
  type Protocol,
  Refusal,
  type RoomInfo,
  type RoomOptions,
  type RoomQuery,
} from "../../core/index.ts";
import { randomCode } from "./invite-code.ts";
import { findProblem, findQueryProblem, ROOM_OPTIONS, select } from "./options.ts";
import { checkPeer, type Peer, Room, type RoomParts, type RoomSettings } from "./room.ts";

const DEFAULT_MAX_PLAYERS = 8;

export interface ServerRoomOptions extends RoomOptions {
  /** Keeps the room when its last player leaves. Default: false. */
  readonly persistent?: boolean;
}

/** The rooms of other nodes. */
export interface RoomsPlugin {
  /** The listed ones, node by node. */
  otherRooms(): (readonly RoomInfo[])[];
  /** True if one has this invite code. */
  hasCode(code: string): boolean;
  /** As `server.rooms.send`. */
  send(peer: Peer, roomId: string): Promise<void>;
}

/** @internal */
interface Parts extends RoomParts {
  readonly admission: { readonly refusal: Refusal | undefined };
  plugin(): RoomsPlugin | undefined;
  /** Called whenever a room has come, gone or changed. `mover` has joined or left it. */
  changed(room: Room, mover?: Peer): void;
}

/** `server.rooms`: the rooms of this process. */
export class ServerRooms<P extends Protocol = Protocol, User = unknown, State = unknown> {
  /** @internal True once there has been a room. */
  used = false;
  /** @internal */
  readonly warnOfUnknown: ReturnType<typeof optionWarner>;
  readonly #parts: Parts;
  readonly #rooms = new Map<string, Room<P, User, State>>();
  readonly #byCode = new Map<string, Room<P, User, State>>();

  /** @internal */
  constructor(parts: Parts) {
    this.#parts = parts;
    this.warnOfUnknown = optionWarner(parts.settings.logger.warn);
  }

  /** @internal True if any room has a seat taken or reserved. */
  get occupied(): boolean {
    for (const room of this) if (room.free < room.maxPlayers) return true;
    return false;
  }

  get size(): number {
    return this.#rooms.size;
  }

  get(id: string): Room<P, User, State> | undefined {
    return this.#rooms.get(id);
  }

  [Symbol.iterator](): IterableIterator<Room<P, User, State>> {
    return this.#rooms.values();
  }

  /** Unlisted rooms are among them. */
  list(): RoomInfo[] {
    return Array.from(this.#rooms.values(), (room) => room.info);
  }

  /** What clients are shown: the listed rooms of every node that takes players, this one's first. */
  listAll(query: RoomQuery = {}): RoomInfo[] {
    const problem = findQueryProblem(query, this.#parts.settings.limits);
    if (problem) throw new TautlineError("bad-room", problem);
    this.warnOfUnknown("rooms.listAll()", query, ["where", "limit"]);
    return select(this.listed(), query).map((info) => ({ ...info }));
  }

  /** Makes an empty room and emits the server's `room` event. Throws `bad-room`, `too-many-rooms` or `server-closed`. */
  create(options: ServerRoomOptions): Room<P, User, State> {
    this.warnOfUnknown("rooms.create()", options, [...ROOM_OPTIONS, "persistent"]);
    return this.make(options, { persistent: options?.persistent === true });
  }

  /**
   * As `room.add`, for a room on any node. Resolves when the player has its seat. Rejects with a `Refusal`, such as
   * `room-not-found`, `room-full` or `move-failed`, and the player stays where it was.
   */
  async send(player: Peer<P, User, State>, roomId: string): Promise<void> {
    const peer = checkPeer(player);
    if (typeof roomId !== "string") throw new TautlineError("bad-option", "rooms.send() takes the room's id");
    const room = this.get(roomId);
    const plugin = this.#parts.plugin();
    if (peer.state === "closed") throw new Refusal("move-failed", "The player has disconnected");
    if (room) room.add(player);
    else if (plugin) await plugin.send(peer, roomId);
    else throw roomNotFound();
  }

  /** @internal */
  withCode(code: string): Room<P, User, State> | undefined {
    return this.#byCode.get(code);
  }

  /** @internal The rooms of `listAll`, node by node. Each stays the same object until it changes. */
  listed(): (readonly RoomInfo[])[] {
    const own: RoomInfo[] = [];
    if (!this.#parts.admission.refusal) {
      for (const room of this.#rooms.values()) if (room.listed && !room.provisional) own.push(room.listing);
    }
    return [own, ...(this.#parts.plugin()?.otherRooms() ?? [])];
  }

  /** @internal As `create`, with the settings that no client may choose. */
  make(
    options: RoomOptions,
    own: Partial<Pick<RoomSettings, "persistent" | "provisional" | "match">>,
  ): Room<P, User, State> {
    const { admission, reporter, changed } = this.#parts;
    const { limits, roomState } = this.#parts.settings;
    const problem = findProblem(options, limits);
    // Not a Refusal: inside a request's handler that would go to the player, and the server would never hear of it.
    if (problem) throw new TautlineError("bad-room", problem);
    const { name, password, metadata, listed = true } = options;
    const { maxPlayers = Math.min(DEFAULT_MAX_PLAYERS, limits.playersPerRoom) } = options;
    if (admission.refusal?.code === "server-closed") throw admission.refusal;
    if (this.#rooms.size >= limits.rooms)
      throw new Refusal("too-many-rooms", "The server has no space for another room");

    const settings = { name, maxPlayers, password, metadata, listed, code: this.#newCode(), persistent: false, ...own };
    const room: Room<P, User, State> = new Room(this.#parts, settings, (mover) => {
      if (room.disposed && this.#rooms.delete(room.id)) this.#byCode.delete(room.code);
      changed(room as unknown as Room, mover);
    });
    room.state = roomState?.(room) as State;
    this.#rooms.set(room.id, room);
    this.#byCode.set(room.code, room);
    this.used = true;
    changed(room as unknown as Room);
    reporter.emit("room", [room]);
    return room;
  }

  #newCode(): string {
    for (;;) {
      const code = randomCode(this.#parts.runtime);
      if (!this.#byCode.has(code) && !this.#parts.plugin()?.hasCode(code)) return code;
    }
  }
}

export function roomNotFound(): Refusal {
  return new Refusal("room-not-found", "There is no such room");
}
