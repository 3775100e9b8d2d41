import { TautlineError } from "../../bytes/index.ts";
import {
  type Cancel,
  callSafely,
  encodeJson,
  type Fields,
  type HandlerTable,
  type MessageRegistry,
  type Move,
  Refusal,
  type RoomInfo,
  type RoomOptions,
  type Runtime,
} from "../../core/index.ts";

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

/** @internal What `client.rooms` needs from its client. */
interface Parts {
  readonly runtime: Runtime;
  readonly registry: MessageRegistry;
  readonly handlers: HandlerTable<undefined>;
  readonly client: { readonly state: string };
  inCluster(): boolean;
  call(name: RoomCall, fields: object): Promise<Fields>;
  /** Makes the call again on another node, and stays there. */
  move(move: Move, name: RoomCall, fields: Fields): Promise<Fields>;
  emit(event: "room" | "join" | "leave", value: unknown): void;
  /** Emits the client's `error` event. */
  report(error: unknown): void;
}

/**
 * `client.rooms`. A client is in one room at most: entering another leaves the first. Refusals have the codes
 * `room-not-found`, `room-full`, `wrong-password`, `too-many-guesses`, `too-many-rooms` and `bad-room`. In a cluster,
 * entering a room on another node moves the client there; if that fails, with `move-failed`, it stays where it was.
 */
export class ClientRooms {
  /** @internal The room that the server last said this client is in. */
  current: JoinedRoom | undefined;
  readonly #parts: Parts;
  readonly #watchers = new Set<{ listener(rooms: RoomInfo[]): void }>();
  #cancelRetry: Cancel | undefined;
  /** The last call that changes the room, while it is under way. */
  #last: Promise<Fields> | undefined;

  /** @internal */
  constructor(parts: Parts) {
    const { registry, handlers, emit, report } = parts;
    this.#parts = parts;
    handlers.add(registry.control["rooms.listed"], ({ rooms }: Fields) => {
      for (const { listener } of this.#watchers) callSafely(report, () => listener(rooms as RoomInfo[]));
    });
    handlers.add(registry.control["rooms.entered"], ({ room }: Fields) => {
      this.current = room as JoinedRoom | undefined;
      emit("room", room);
    });
    handlers.add(registry.control["rooms.changed"], ({ joined, left }: Fields) => {
      if (!this.current) return;
      const playerIds = this.current.playerIds.filter((id) => id !== left).concat((joined as string | undefined) ?? []);
      Object.assign(this.current, { playerIds, players: playerIds.length });
      emit(joined ? "join" : "leave", joined ?? left);
    });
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
    await this.#inTurn("leave", {});
  }

  async list(): Promise<RoomInfo[]> {
    return (await this.#parts.call("list", {})).rooms as RoomInfo[];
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
    this.#parts.call("list", { watch: this.#watchers.size > 0 }).catch((error) => {
      // The end of the connection has its own event.
      if (error.code === "closed") return;
      this.stop();
      this.#cancelRetry = this.#parts.runtime.setTimer(() => this.tell(), RETRY_MS);
      this.#parts.report(error);
    });
  }

  /** @internal Cancels the next try. */
  stop(): void {
    this.#cancelRetry?.();
  }

  async #enter(name: "create" | "join" | "quickJoin", fields: object): Promise<JoinedRoom> {
    if (encodeJson(fields).length > MAX_CALL_BYTES) throw new Refusal("bad-room", "The name or password is too long");
    const entered = (await this.#inTurn(name, fields as Fields)).room as JoinedRoom;
    // The news of entering comes before the reply, so they differ only if the player has left again already.
    return this.current?.id === entered?.id ? (this.current as JoinedRoom) : entered;
  }

  /** In a cluster, calls that change the room take turns, so that the last one made is the one that holds. */
  #inTurn(name: RoomCall, fields: Fields): Promise<Fields> {
    if (!this.#parts.inCluster()) return this.#parts.call(name, fields);
    const run = (): Promise<Fields> => this.#ask(name, fields);
    const result = (this.#last?.then(run, run) ?? run()).finally(() => {
      if (this.#last === result) this.#last = undefined;
    });
    this.#last = result;
    return result;
  }

  async #ask(name: RoomCall, fields: Fields): Promise<Fields> {
    // The server stops offering moves after a few failures.
    for (const failed: string[] = []; ; ) {
      const reply = await this.#parts.call(name, { ...fields, failed });
      const move = reply.move as Move | undefined;
      if (!move) return reply;
      try {
        return await this.#parts.move(move, name, fields);
      } catch (cause) {
        const refused = cause instanceof Refusal;
        // A closed client asks again too, which fails as any request of a closed client does.
        if (name !== "join" || this.#parts.client.state === "closed") failed.push((refused && move.id) || move.url);
        else if (refused) throw cause;
        else throw new TautlineError("move-failed", `Could not move: ${(cause as Error).message}`, { cause });
      }
    }
  }
}
