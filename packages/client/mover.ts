import { TautlineError } from "../bytes/index.ts";
import { closeReason, type Fields, type Move, Refusal } from "../core/index.ts";
import type { RoomCall } from "./rooms.ts";
import type { Session } from "./session.ts";

/** A move is rare and takes a few round trips, so it looks at the old session, which need not know of it. */
const POLL_MS = 10;
/** What the old node may take to let go, besides a resume window for each direction. */
const HANDOVER_MS = 30_000;

/** What a mover needs from its client. */
export interface MoverHost {
  open(url: string, arrival: object, signal: AbortSignal): Promise<Session>;
  request(session: Session, name: RoomCall | "depart", fields: object, signal?: AbortSignal): Promise<Fields>;
}

/**
 * Takes a client from node to node. It gets the new seat first, so that any failure up to there changes nothing. Then
 * sends go to the new node, whose messages wait until the old one has closed with `moved`, which it does once both ends
 * have everything. Any other end of the old session is the end of the client.
 */
export class Mover {
  /** The session whose messages the game gets. */
  current: Session;
  /** The one that the game sends to. */
  outlet: Session;
  /** The one on the new node, during a move. */
  next: Session | undefined;
  readonly #host: MoverHost;
  #abort: AbortController | undefined;
  #last: Promise<Fields> | undefined;

  constructor(session: Session, host: MoverHost) {
    this.current = this.outlet = session;
    this.#host = host;
  }

  /** In a cluster, calls that change the room take turns, so that the last one made is the one that holds. */
  call(name: RoomCall, fields: object): Promise<Fields> {
    if (name === "list" || !this.current.welcome.url) return this.#host.request(this.outlet, name, fields);
    const run = (): Promise<Fields> => this.#ask(name, fields as Fields);
    const result = (this.#last?.then(run, run) ?? run()).finally(() => {
      if (this.#last === result) this.#last = undefined;
    });
    this.#last = result;
    return result;
  }

  /** Follows the sessions' status. Returns true if `next` has just become `current`. */
  update(): boolean {
    const { reason, finished } = this.current.engine.status;
    const refusal = reason ?? this.next?.engine.status.reason;
    if (refusal) this.#abort?.abort(new Refusal(refusal.code, refusal.message));
    const handedOver = this.outlet !== this.current && reason?.code === "moved";
    if (reason && !handedOver) this.next?.close(reason, false);
    if (!handedOver || !finished) return false;
    this.outlet.follow(this.current);
    this.current = this.outlet;
    this.next = undefined;
    return true;
  }

  async #ask(name: RoomCall, fields: Fields): Promise<Fields> {
    // The server stops offering moves after a few failures.
    for (const failed: string[] = []; ; ) {
      const reply = await this.#host.request(this.outlet, name, { ...fields, failed });
      const move = reply.move as Move | undefined;
      if (!move) return reply;
      try {
        return await this.#move(move, name, fields);
      } catch (cause) {
        const refused = cause instanceof Refusal;
        // A closed client asks again too, which fails as any request of a closed client does.
        if (name !== "join" || this.outlet.engine.status.reason) failed.push((refused && move.id) || move.url);
        else if (refused) throw cause;
        else throw new TautlineError("move-failed", `Could not move: ${(cause as Error).message}`, { cause });
      }
    }
  }

  async #move({ url, ticket, id }: Move, name: RoomCall, fields: Fields): Promise<Fields> {
    const from = this.current;
    const { engine } = from;
    this.#abort = new AbortController();
    const { signal } = this.#abort;
    let reply: Fields;
    try {
      this.next = await this.#host.open(url, { ticket, password: fields.password }, signal);
      reply = await this.#host.request(this.next, id ? "join" : name, { ...fields, id, moved: true }, signal);
      signal.throwIfAborted();
    } catch (error) {
      const { next } = this;
      this.next = undefined;
      next?.abandon();
      from.onUpdate();
      throw error;
    }

    this.outlet = this.next;
    const giveUpAtMs = performance.now() + 2 * from.welcome.resumeWindowMs + HANDOVER_MS;
    for (let departed = false; !engine.status.finished; await new Promise((wake) => setTimeout(wake, POLL_MS))) {
      if (performance.now() > giveUpAtMs) from.close(closeReason("move-failed", "the old node did not let go"), true);
      // Channels are ordered apart, so the word waits until it can overtake nothing.
      if (departed || engine.stats(0).backlogBytes > 0) continue;
      departed = true;
      this.#host.request(from, "depart", {}).catch((error) => {
        // Any other failure is the old session's end, which has its own reason.
        if (error instanceof Refusal) from.close(closeReason("move-failed", error.message), true);
      });
    }
    if (this.current === from) throw engine.status.reason;
    return reply;
  }
}
