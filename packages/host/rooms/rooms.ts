import { TautlineError } from "../../bytes/index.ts";
import { type Protocol, Refusal, type RoomInfo, type RoomOptions } from "../../core/index.ts";
import type { Limits } from "../limits.ts";
import type { HostSettings } from "../options.ts";
import { Room, type RoomParts } from "./room.ts";

const DEFAULT_MAX_PLAYERS = 8;

export interface ServerRoomOptions extends RoomOptions {
  /** Keeps the room when its last player leaves. Default: false. */
  readonly persistent?: boolean;
}

/** A room, and how many of its seats are neither taken nor reserved. */
export interface Vacancy {
  readonly room: RoomInfo;
  readonly free: number;
}

/** @internal */
interface Parts extends RoomParts {
  readonly settings: HostSettings;
  readonly admission: { readonly refusal: Refusal | undefined };
  /** Called whenever `list` would give something new. */
  changed(): void;
  otherRooms(own: RoomInfo[]): RoomInfo[];
}

/** `server.rooms`: the rooms of this process. */
export class ServerRooms<P extends Protocol = Protocol, User = unknown, State = unknown> {
  /** @internal True once there has been a room. */
  used = false;
  readonly #parts: Parts;
  readonly #rooms = new Map<string, Room<P, User, State>>();

  /** @internal */
  constructor(parts: Parts) {
    this.#parts = parts;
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

  list(): RoomInfo[] {
    return Array.from(this.#rooms.values(), (room) => room.info);
  }

  /** What clients are shown: the rooms of every node that takes players, this one's first. */
  listAll(): RoomInfo[] {
    const own = this.#parts.admission.refusal ? [] : this.list();
    return own.concat(this.#parts.otherRooms(own));
  }

  /** Makes an empty room and emits the server's `room` event. Throws `bad-room`, `too-many-rooms` or `server-closed`. */
  create(options: ServerRoomOptions): Room<P, User, State> {
    const { admission, reporter, changed } = this.#parts;
    const { limits, roomState } = this.#parts.settings;
    const problem = findProblem(options, limits);
    // Not a Refusal: inside a request's handler that would go to the player, and the server would never hear of it.
    if (problem) throw new TautlineError("bad-room", problem);
    const { name, password, maxPlayers = Math.min(DEFAULT_MAX_PLAYERS, limits.playersPerRoom) } = options;
    if (admission.refusal?.code === "server-closed") throw admission.refusal;
    if (this.#rooms.size >= limits.rooms)
      throw new Refusal("too-many-rooms", "The server has no space for another room");

    const settings = { name, maxPlayers, password, persistent: options.persistent === true };
    const room: Room<P, User, State> = new Room(this.#parts, settings, () => {
      if (room.disposed) this.#rooms.delete(room.id);
      changed();
    });
    room.state = roomState?.(room) as State;
    this.#rooms.set(room.id, room);
    this.used = true;
    changed();
    reporter.emit("room", [room]);
    return room;
  }
}

/** What is wrong with a room's options, if anything. It never shows the password. */
export function findProblem(
  options: RoomOptions | undefined,
  { nameLength, playersPerRoom }: Limits,
): string | undefined {
  const { name, password, maxPlayers = 1 } = options ?? {};
  if (typeof name !== "string" || name.trim() === "" || name.length > nameLength) {
    return `A room needs a name of 1 to ${nameLength} characters`;
  }
  if (password !== undefined && (typeof password !== "string" || password.length > nameLength)) {
    return `A room's password has at most ${nameLength} characters`;
  }
  if (!Number.isInteger(maxPlayers) || maxPlayers < 1 || maxPlayers > playersPerRoom) {
    return `A room holds from 1 to ${playersPerRoom} players`;
  }
  return undefined;
}
