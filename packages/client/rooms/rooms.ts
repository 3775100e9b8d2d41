import { checkFunction, TautlineError } from "../../bytes/index.ts";
import {
  encodeJson,
  type Fields,
  type JoinedRoom,
  type Move,
  optionWarner,
  Refusal,
  type RoomInfo,
  type RoomOptions,
  type RoomQuery,
  toCloseReason,
  type Welcome,
} from "../../core/index.ts";
import { RoomLists, withDefaults } from "./lists.ts";
import type { RoomCall, RoomsParts } from "./parts.ts";
import { type WaitOptions, Waits } from "./waits.ts";

/** A server takes this much beyond `limits.clientMessageBytes`, and closes a client that sends it more. */
const CALL_HEADROOM_BYTES = 1500;

export interface EntryOptions {
  /** Handed to the server's `admit`. Default: none. */
  readonly options?: object;
}

export interface RoomJoinOptions extends EntryOptions {
  /** Default: none. */
  readonly password?: string;
}

export interface QuickJoinOptions extends EntryOptions, Pick<RoomQuery, "where"> {
  /** Only a room of this name. Default: any, and `"Quick play"` for one that it makes. */
  readonly name?: string;
  /** For a room that it makes. */
  readonly maxPlayers?: number;
}

/**
 * `client.rooms`. A client is in one room at most: entering another leaves the first, and a `Refusal` leaves it where it
 * was. In a cluster, entering a room on another node moves the client there; if that fails, with `move-failed`, it stays.
 */
export class ClientRooms {
  /** @internal The room that the server last said this client is in. */
  current: JoinedRoom | undefined;
  readonly #parts: RoomsParts;
  readonly #lists: RoomLists;
  readonly #waits: Waits;
  readonly #warnOfUnknown = optionWarner((message) => console.warn(message));
  /** The last call that changes the room, while it is under way. */
  #last: Promise<Fields> | undefined;

  /** @internal */
  constructor(parts: RoomsParts) {
    const { registry, handlers, emit } = parts;
    const { control } = registry;
    const call = async (name: RoomCall, fields: object): Promise<Fields> => {
      checkCall(name, fields as Fields, parts.welcome());
      return parts.call(name, fields);
    };
    const change = (id: unknown, joined: boolean): void => {
      if (!this.current) return;
      const playerIds = this.current.playerIds.filter((each) => each !== id).concat(joined ? (id as string) : []);
      Object.assign(this.current, { playerIds, players: playerIds.length });
      emit(joined ? "join" : "leave", id);
    };
    this.#parts = { ...parts, call };
    this.#lists = new RoomLists(this.#parts);
    this.#waits = new Waits(parts, (name, fields) => this.#enter(name, fields));
    handlers.add(control["rooms.entered"], ({ room, reason }: Fields) => {
      const entered = room ? withDefaults({ code: "", listed: true, ...room } as JoinedRoom) : undefined;
      // After a rejoin the game may hold the room already. JSON leaves out a `waitingFor` that has been cleared.
      if (entered && entered.id === this.current?.id) Object.assign(this.current, { waitingFor: undefined }, entered);
      else this.current = entered;
      emit("room", this.current, ...(reason ? [toCloseReason(reason, "kicked", "")] : []));
    });
    handlers.add(control["rooms.changed"], ({ joined, left }: Fields) => change(joined ?? left, Boolean(joined)));
    handlers.add(control["rooms.roster"], ({ changes }: Fields) => {
      for (const each of changes as string[]) change(each.slice(1), each[0] === "+");
    });
    handlers.add(control["rooms.updated"], ({ open, metadata, waitingFor }: Fields) => {
      if (this.current) emit("roomUpdate", Object.assign(this.current, { open, metadata, waitingFor }));
    });
  }

  /** Makes a room and joins it. */
  create(options: RoomOptions & EntryOptions): Promise<JoinedRoom> {
    return this.#enter("create", this.#known("create", options, "name maxPlayers password metadata listed options"));
  }

  /** An unlisted room is not found by its id. */
  join(id: string, options?: RoomJoinOptions): Promise<JoinedRoom> {
    return this.#enter("join", { id, ...this.#known("join", options, "password options") });
  }

  /** Joins the room with this invite code, which may be typed in any case, and with spaces or dashes. */
  joinByCode(code: string, options?: RoomJoinOptions): Promise<JoinedRoom> {
    return this.#enter("join", { code: code ?? null, ...this.#known("joinByCode", options, "password options") });
  }

  /** Joins the fullest open room that fits and admits this player; or makes one, with `where` as its metadata. */
  quickJoin(options?: QuickJoinOptions): Promise<JoinedRoom> {
    return this.#enter("quickJoin", this.#known("quickJoin", options, "name maxPlayers where options"));
  }

  /**
   * Waits in one of the server's `queues`, and resolves with the match. From an unlisted room that no queue has made, all
   * its players wait as one party.
   */
  queue(name: string, options?: WaitOptions): Promise<JoinedRoom> {
    const { signal } = options ?? {};
    if (options instanceof AbortSignal || (signal && !signal.throwIfAborted)) {
      return Promise.reject(new TautlineError("bad-option", "rooms.queue() takes { signal: controller.signal }"));
    }
    return this.#waits.start(name, this.#known("queue", options, "signal party options"));
  }

  async leave(): Promise<void> {
    await this.#inTurn("leave", {});
  }

  /** The listed rooms. */
  list(query?: RoomQuery): Promise<RoomInfo[]> {
    return this.#lists.list(this.#known("list", query, "where limit"));
  }

  /**
   * Calls `listener` with the list now, and whenever it changes. Returns a function that stops it. If the server refuses,
   * the client emits `error`, and asks again unless the query itself is at fault.
   */
  watch(listener: (rooms: RoomInfo[]) => void, query?: RoomQuery): () => void {
    return this.#lists.watch(
      checkFunction("The listener of rooms.watch()", listener),
      this.#known("watch", query, "where limit"),
    );
  }

  /** @internal The client is on another node now. */
  moved(): void {
    this.#lists.tell();
  }

  /** @internal The client has closed. */
  end(error: Error): void {
    this.current = undefined;
    this.#lists.stop();
    this.#waits.failAll(error);
  }

  /** The options of these names. Any other is warned of. */
  #known(caller: string, options: object | undefined, names: string): Fields {
    const known = names.split(" ");
    this.#warnOfUnknown(`rooms.${caller}()`, options, known);
    return Object.fromEntries(known.map((name) => [name, (options as Fields | undefined)?.[name]]));
  }

  async #enter(name: RoomCall, fields: Fields): Promise<JoinedRoom> {
    const entered = (await this.#inTurn(name, fields)).room as JoinedRoom;
    // The news of entering comes before the reply, so they differ only if the player has left again already.
    return this.current?.id === entered?.id ? (this.current as JoinedRoom) : entered;
  }

  /** In a cluster, calls that change the room take turns, so that the last one made is the one that holds. */
  #inTurn(name: RoomCall, fields: Fields): Promise<Fields> {
    if (!this.#parts.welcome().url) return this.#parts.call(name, fields);
    const run = (): Promise<Fields> => this.#ask(name, fields);
    const result = (this.#last?.then(run, run) ?? run()).finally(() => {
      if (this.#last === result) this.#last = undefined;
    });
    this.#last = result;
    return result;
  }

  async #ask(name: RoomCall, fields: Fields): Promise<Fields> {
    let failure: object | undefined;
    // The server stops offering moves after a few failures.
    for (const failed: string[] = []; ; ) {
      const reply = await this.#parts.call(name, { ...fields, failed, failure });
      const move = reply.move as Move | undefined;
      if (!move) return reply;
      try {
        return await this.#parts.move(move, name, fields);
      } catch (cause) {
        const refused = cause instanceof Refusal;
        const error = refused
          ? cause
          : new TautlineError("move-failed", `Could not move: ${(cause as Error).message}`, { cause });
        // A closed client asks again too, which fails as any request of a closed client does.
        if (name === "join" && this.#parts.client.state !== "closed") throw error;
        failed.push((refused && move.id) || move.url);
        if (name === "accept") failure = toCloseReason(error, "", "");
      }
    }
  }
}

/** Refuses what the server would close the client for, and what a server of format 1 would ignore. */
function checkCall(name: RoomCall, fields: Fields, { clientMessageBytes, rooms }: Welcome): void {
  if (encodeJson(fields).length > clientMessageBytes + CALL_HEADROOM_BYTES) {
    throw new Refusal("bad-room", "The name, password, metadata or options are too long");
  }
  const isNew =
    name === "queue" || fields.code || fields.metadata || fields.listed === false || (name !== "list" && fields.where);
  if (isNew && !rooms) throw new Refusal("not-supported", "The server is too old for this: update it");
}
