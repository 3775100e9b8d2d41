import { TautlineError } from "../../bytes/index.ts";
import { type Protocol, Refusal, type RoomInfo, type RoomOptions } from "../../core/index.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Vacancy } from "../cluster/listing.ts";
import type { Hub } from "../hub.ts";
import type { Limits } from "../limits.ts";
import { Room } from "./room.ts";

const DEFAULT_MAX_PLAYERS = 8;
/** A client takes 1 MiB more than `limits.messageBytes`. Nodes whose rooms would not fit are left off its list. */
const LIST_ALLOWANCE_BYTES = 1_000_000;

export interface ServerRoomOptions extends RoomOptions {
  /** Keeps the room when its last player leaves. Default: false. */
  readonly persistent?: boolean;
}

/** `server.rooms`: the rooms of this process. */
export class Rooms<P extends Protocol = Protocol, User = unknown, State = unknown> {
  /** @internal Called whenever `list` would give something new. */
  onChange: () => void = () => {};
  /** @internal True once there has been a room. */
  used = false;
  readonly #hub: Hub;
  readonly #cluster: Cluster | undefined;
  readonly #rooms = new Map<string, Room<P, User, State>>();

  /** @internal */
  constructor(hub: Hub, cluster: Cluster | undefined) {
    this.#hub = hub;
    this.#cluster = cluster;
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
    const { admission, settings } = this.#hub;
    const own = admission.refusal ? [] : this.list();
    if (!this.#cluster) return own;
    const leftBytes = settings.limits.messageBytes + LIST_ALLOWANCE_BYTES - Buffer.byteLength(JSON.stringify(own));
    return own.concat(this.#cluster.nodes.listings(leftBytes).flatMap(({ rooms }) => rooms.map(({ room }) => room)));
  }

  /** @internal */
  vacancies(): Vacancy[] {
    return Array.from(this.#rooms.values(), (room) => ({ room: room.info, free: room.free }));
  }

  /** Makes an empty room and emits the server's `room` event. Throws `bad-room`, `too-many-rooms` or `server-closed`. */
  create(options: ServerRoomOptions): Room<P, User, State> {
    const { limits, roomState } = this.#hub.settings;
    const problem = findProblem(options, limits);
    // Not a Refusal: inside a request's handler that would go to the player, and the server would never hear of it.
    if (problem) throw new TautlineError("bad-room", problem);
    const { name, password, maxPlayers = Math.min(DEFAULT_MAX_PLAYERS, limits.playersPerRoom) } = options;
    if (this.#hub.admission.refusal?.code === "server-closed") throw this.#hub.admission.refusal;
    if (this.#rooms.size >= limits.rooms)
      throw new Refusal("too-many-rooms", "The server has no space for another room");

    const settings = { name, maxPlayers, password, persistent: options.persistent === true };
    const room: Room<P, User, State> = new Room(this.#hub, settings, () => {
      if (room.disposed) this.#rooms.delete(room.id);
      this.onChange();
    });
    room.state = roomState?.(room) as State;
    this.#rooms.set(room.id, room);
    this.used = true;
    this.onChange();
    this.#hub.emit("room", [room]);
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
