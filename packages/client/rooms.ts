import { callSafely, encodeJson, type Fields, Refusal, type RoomInfo, type RoomOptions } from "../core/index.ts";

/** A server takes this much whatever its limits, and closes a client that sends it too much. */
const MAX_CALL_BYTES = 1500;

/** The room that a client is in. */
export interface JoinedRoom extends RoomInfo {
  /** The ids of its players, this one among them, in the order they joined. */
  readonly playerIds: readonly string[];
}

export type RoomCall = "create" | "join" | "quickJoin" | "leave" | "list";
type Call = (name: RoomCall, fields: object) => Promise<Fields>;

/**
 * `client.rooms`. A client is in one room at most: entering another leaves the first. Refusals have the codes
 * `room-not-found`, `room-full`, `wrong-password`, `too-many-guesses`, `too-many-rooms` and `bad-room`. In a cluster,
 * entering a room on another node moves the client there; if that fails, with `move-failed`, it stays where it was.
 */
export class Rooms {
  readonly #call: Call;
  readonly #watchers = new Set<{ listener(rooms: RoomInfo[]): void }>();

  /** @internal */
  constructor(call: Call) {
    this.#call = call;
  }

  /** Makes a room and joins it. */
  create(options: RoomOptions): Promise<JoinedRoom> {
    return this.#enter("create", options);
  }

  join(id: string, options: { readonly password?: string } = {}): Promise<JoinedRoom> {
    return this.#enter("join", { id, password: options.password });
  }

  /** Joins the fullest room that has a seat and no password, and that has this `name` if one is given; or makes one. */
  quickJoin(options: Partial<Omit<RoomOptions, "password">> = {}): Promise<JoinedRoom> {
    return this.#enter("quickJoin", options);
  }

  async leave(): Promise<void> {
    await this.#call("leave", {});
  }

  async list(): Promise<RoomInfo[]> {
    return (await this.#call("list", {})).rooms as RoomInfo[];
  }

  /** Calls `listener` with the list now, and whenever it changes. Returns a function that stops it. */
  watch(listener: (rooms: RoomInfo[]) => void): () => void {
    const watcher = { listener };
    this.#watchers.add(watcher);
    this.tell();
    return () => {
      if (this.#watchers.delete(watcher) && this.#watchers.size === 0) this.tell();
    };
  }

  /** @internal Tells the server whether to send the live list. */
  tell(): void {
    // A failure here means that the connection is closing, which has its own event.
    this.#call("list", { watch: this.#watchers.size > 0 }).catch(() => {});
  }

  /** @internal */
  listed(rooms: RoomInfo[], report: (error: unknown) => void): void {
    for (const { listener } of this.#watchers) callSafely(report, () => listener(rooms));
  }

  async #enter(name: "create" | "join" | "quickJoin", fields: object): Promise<JoinedRoom> {
    if (encodeJson(fields).length > MAX_CALL_BYTES) throw new Refusal("bad-room", "The name or password is too long");
    return (await this.#call(name, fields)).room as JoinedRoom;
  }
}
