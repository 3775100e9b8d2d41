import { callSafely, encodeJson, type Fields, Refusal, type RoomInfo, type RoomOptions } from "../core/index.ts";

/** A server takes this much whatever its limits, and closes a client that sends it too much. */
const MAX_CALL_BYTES = 1500;
/** A refused `watch` is asked for again after this long. */
const RETRY_MS = 1000;

/** The room that a client is in. */
export interface JoinedRoom extends RoomInfo {
  /** The ids of its players, this one among them, in the order they joined. */
  readonly playerIds: readonly string[];
}

export type RoomCall = "create" | "join" | "quickJoin" | "leave" | "list";

/** What `client.rooms` needs from its client. */
export interface RoomsHost {
  call(name: RoomCall, fields: object): Promise<Fields>;
  room(): JoinedRoom | undefined;
  /** Emits the client's `error` event. */
  report(error: unknown): void;
}

/**
 * `client.rooms`. A client is in one room at most: entering another leaves the first. Refusals have the codes
 * `room-not-found`, `room-full`, `wrong-password`, `too-many-guesses`, `too-many-rooms` and `bad-room`. In a cluster,
 * entering a room on another node moves the client there; if that fails, with `move-failed`, it stays where it was.
 */
export class Rooms {
  readonly #host: RoomsHost;
  readonly #watchers = new Set<{ listener(rooms: RoomInfo[]): void }>();
  #retry: ReturnType<typeof setTimeout> | undefined;

  /** @internal */
  constructor(host: RoomsHost) {
    this.#host = host;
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
    await this.#host.call("leave", {});
  }

  async list(): Promise<RoomInfo[]> {
    return (await this.#host.call("list", {})).rooms as RoomInfo[];
  }

  /**
   * Calls `listener` with the list now, and whenever it changes. Returns a function that stops it. If the server refuses,
   * the client emits `error` and asks again.
   */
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
    this.stop();
    this.#host.call("list", { watch: this.#watchers.size > 0 }).catch((error) => {
      // The end of the connection has its own event.
      if (error.code === "closed") return;
      this.stop();
      this.#retry = setTimeout(() => this.tell(), RETRY_MS);
      this.#host.report(error);
    });
  }

  /** @internal Cancels the next try. */
  stop(): void {
    clearTimeout(this.#retry);
  }

  /** @internal */
  listed(rooms: RoomInfo[]): void {
    for (const { listener } of this.#watchers) callSafely(this.#host.report, () => listener(rooms));
  }

  async #enter(name: "create" | "join" | "quickJoin", fields: object): Promise<JoinedRoom> {
    if (encodeJson(fields).length > MAX_CALL_BYTES) throw new Refusal("bad-room", "The name or password is too long");
    const entered = (await this.#host.call(name, fields)).room as JoinedRoom;
    const present = this.#host.room();
    // The news of entering comes before the reply, so they differ only if the player has left again already.
    return present?.id === entered?.id ? (present as JoinedRoom) : entered;
  }
}
