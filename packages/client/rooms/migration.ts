import type { Packet } from "../../bytes/index.ts";
import {
  type CloseReason,
  closeReason,
  deferred,
  type Fields,
  type Move,
  REPLY_ID,
  Refusal,
} from "../../core/index.ts";
import type { Requests } from "../dispatch/requests.ts";
import { type Settings, signalUrl } from "../options.ts";
import type { Platform } from "../platform.ts";
import { ClientSession, type SessionEvent } from "../session/session.ts";
import type { RoomCall } from "./parts.ts";

/** What the old node may take to let go, besides a resume window for each direction. */
const HANDOVER_MS = 30_000;

/** What a migration needs from its client. */
export interface MigrationParts {
  readonly platform: Platform;
  readonly settings: Settings;
  readonly requests: Requests;
  call(session: ClientSession, name: RoomCall | "depart", fields: object, signal?: AbortSignal): Promise<Fields>;
  /** The session that the game sends to is no longer backed up. */
  writable(): void;
}

/** The session at the new node. The game sees nothing of it unless the move succeeds. */
class NextSession extends ClientSession {
  #abandoned = false;

  /** Closes it, and drops whatever has come or still comes. */
  abandon(reason: CloseReason): void {
    this.#abandoned = true;
    this.close(reason, false);
    this.update();
  }

  override update(): void {
    super.update();
    if (!this.#abandoned) return;
    this.discard();
    while (this.urgent.length > 0) this.pool.release(this.urgent.shift() as Packet);
  }
}

/**
 * One move to another node. It gets the new seat first, so that any failure up to there changes nothing. Then sends go
 * to the new node, whose messages wait until the old one has closed with `moved`, which it does once both ends have
 * everything. Any other end of the old session is the end of the client.
 */
export class Migration {
  /** The session that the game sends to. */
  outlet: ClientSession;
  readonly #from: ClientSession;
  #next: NextSession | undefined;
  readonly #parts: MigrationParts;
  readonly #abort = new AbortController();
  readonly #fromClosed = deferred();
  readonly #nextClosed = deferred();

  constructor(from: ClientSession, parts: MigrationParts) {
    this.outlet = this.#from = from;
    this.#parts = parts;
  }

  /** Resolves to the new node's reply. `outlet` then holds all that waits for the game, from both nodes. */
  async run({ url, ticket, id }: Move, name: RoomCall, fields: Fields): Promise<Fields> {
    const { platform, settings, call } = this.#parts;
    const { signal } = this.#abort;
    const from = this.#from;
    let reply: Fields;
    try {
      // The old session may have begun to close while this code was loading.
      this.handle("closing");
      signal.throwIfAborted();
      const next = new NextSession(from.onUpdate, from.pool, from.counters);
      const login = { ticket, password: fields.password, rejoin: from.welcome.rejoinKey !== undefined };
      await next.open(signalUrl(url), { ...settings, login, signal }, platform);
      this.#next = next;
      // The new node's first datagram may have been its close.
      this.update();
      reply = await call(this.#next, id ? "join" : name, { ...fields, id, code: undefined, moved: true }, signal);
      signal.throwIfAborted();
    } catch (error) {
      this.#next?.abandon(closeReason("move-failed", "the client stayed on its node"));
      // A client that is closing is done only when both of its sessions are.
      if (this.#next && from.engine.status.reason) await this.#nextClosed.promise;
      throw error;
    }

    this.outlet = this.#next;
    // `depart` could overtake messages on other channels, so it is sent only on `flushed`, when all are acknowledged.
    from.engine.watchFlush();
    const giveUp = (): void => from.close(closeReason("move-failed", "the old node did not let go"), true);
    const cancel = platform.runtime.setTimer(giveUp, 2 * from.welcome.resumeWindowMs + HANDOVER_MS);
    await this.#fromClosed.promise;
    cancel();
    const { reason } = from.engine.status;
    if (reason?.code === "moved") {
      takeOver(from, this.#next);
      return reply;
    }
    await this.#nextClosed.promise;
    this.#next.abandon(reason as CloseReason);
    this.outlet = from;
    throw reason;
  }

  /** Takes an event of the old session. */
  handle(event: SessionEvent): void {
    const from = this.#from;
    const { reason } = from.engine.status;
    if (event === "closed") this.#fromClosed.resolve();
    else if (event === "closing" && reason && (reason.code !== "moved" || this.outlet === from)) {
      this.#abort.abort(new Refusal(reason.code, reason.message));
      this.close(reason, false);
    } else if (event === "flushed") {
      this.#parts.call(from, "depart", {}).catch((error) => {
        // Any other failure is the old session's end, which has its own reason.
        if (error instanceof Refusal) from.close(closeReason("move-failed", error.message), true);
      });
    }
  }

  /** Takes the new session's replies and events. Its room news waits, as its messages do. */
  update(): void {
    const next = this.#next;
    if (!next) return;
    for (let left = next.urgent.length; left > 0; left--) {
      const message = next.urgent.shift() as Packet;
      if (message.id === REPLY_ID) this.#parts.requests.receive(message, next.pool);
      else next.urgent.push(message);
    }
    const { reason } = next.engine.status;
    for (const event of next.events.splice(0)) {
      if (event === "writable") this.#parts.writable();
      else if (event === "closing" && reason) this.#abort.abort(new Refusal(reason.code, reason.message));
      else if (event === "closed") this.#nextClosed.resolve();
    }
  }

  close(reason: CloseReason, now: boolean): void {
    this.#next?.close(reason, now);
  }
}

/** Puts what the closed session still has for the game ahead of what has come to the next. */
function takeOver(from: ClientSession, next: ClientSession): void {
  const { inbox, urgent, engine } = from;
  engine.read();
  engine.dispose();
  for (let message = next.inbox.shift(0); message; message = next.inbox.shift(0)) inbox.push(message);
  for (let message = next.urgent.shift(); message; message = next.urgent.shift()) urgent.push(message);
  next.inbox = inbox;
  next.urgent = urgent;
  // The game has had none of the new session's events, so it is told how the two sessions differ.
  const { reachable, backedUp } = next.engine.status;
  next.events = next.links.transport === from.links.transport ? [] : ["transport"];
  if (reachable !== engine.status.reachable) next.events.push(reachable ? "resumed" : "interrupted");
  if (engine.status.backedUp && !backedUp) next.events.push("writable");
}
