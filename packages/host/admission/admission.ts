import { type CloseReason, closeReason, type Fields, Refusal } from "../../core/index.ts";
import type { Reporter } from "../errors/reporter.ts";
import type { HostLogin } from "../options.ts";
import { type Arrival, PeerSession, type SessionEvent, type SessionParts } from "../sessions/session.ts";

/** Reasons kept for clients that come back after their peer has gone. The oldest is forgotten. */
const MAX_TOMBSTONES = 10_000;
const REPLACED = closeReason("move-failed", "the same player has arrived again");

/** Where a signalling request comes from. */
export interface Caller extends HostLogin {
  /** What limits count by: the address, or the whole range that one subscriber may pick from. */
  readonly subscriber: string;
  /** The host's own address that the request came to. */
  readonly localAddress: string;
  /** True once it no longer waits for the answer. */
  gone(): boolean;
}

/** Takes the ticket of a login, or throws a `Refusal`. Undefined where no tickets are taken. */
type Redeem = (hello: Fields, caller: Caller) => Arrival | undefined;

/** Decides who gets a session, and finds sessions again by their resume key. */
export class Admission {
  /** Every session that still holds a link or may get one, by key. */
  readonly sessions = new Map<string, PeerSession>();
  /** When set, every login gets this. */
  refusal: Refusal | undefined;
  readonly #parts: SessionParts;
  readonly #reporter: Reporter;
  readonly #redeem: Redeem;
  readonly #tombstones = new Map<string, CloseReason>();
  /** Seats are taken before `authenticate` is awaited, so that racing logins cannot overshoot a limit. */
  readonly #seatsBySubscriber = new Map<string, number>();
  #seats = 0;
  #authenticating = 0;

  constructor(parts: Omit<SessionParts, "handshaking">, reporter: Reporter, redeem: Redeem) {
    this.#parts = { ...parts, handshaking: new Set() };
    this.#reporter = reporter;
    this.#redeem = redeem;
  }

  /** Rejects with a `Refusal`. */
  async login(hello: Fields, caller: Caller): Promise<PeerSession> {
    const { token, version, ticket } = hello;
    const { settings } = this.#parts;
    const { limits } = settings;
    if (this.refusal) throw this.refusal;
    const theirs = typeof version === "string" || typeof version === "number" ? String(version) : "none";
    if (settings.version !== undefined && theirs !== String(settings.version)) {
      throw new Refusal(
        "version-mismatch",
        `The server has version ${settings.version} and this client ${theirs.slice(0, 64)}: update the older one`,
      );
    }
    if (this.#seats >= limits.peers) throw new Refusal("server-full", "The server is full: try again later");
    if ((this.#seatsBySubscriber.get(caller.subscriber) ?? 0) >= limits.connectionsPerAddress) {
      throw new Refusal("too-many-connections", "Too many players from this address: see limits.connectionsPerAddress");
    }
    this.checkPending();
    const arrival = ticket === undefined ? undefined : this.#redeem(hello, caller);
    if (ticket !== undefined && !arrival) {
      throw new Refusal("bad-ticket", "This server is not a node of a cluster: check cluster.url");
    }

    this.#seat(caller.subscriber, 1);
    this.#authenticating++;
    try {
      const user = arrival?.carried
        ? arrival.carried.user
        : await this.#authenticate(typeof token === "string" ? token : undefined, caller);
      if (this.refusal) throw this.refusal;
      // An earlier visit of the same player may linger, if its goodbye was lost.
      if (arrival) for (const other of this.sessions.values()) if (other.id === arrival.playerId) other.end(REPLACED);
      const session = new PeerSession(this.#parts, caller, user, arrival);
      if (typeof hello.sync === "number") session.syncFormat = hello.sync;
      this.sessions.set(session.key, session);
      return session;
    } catch (error) {
      this.#seat(caller.subscriber, -1);
      arrival?.release();
      throw error;
    } finally {
      this.#authenticating--;
    }
  }

  /** The live session with this key. Throws a `Refusal` that says why there is none. */
  resume(key: unknown): PeerSession {
    const session = this.sessions.get(key as string);
    // One that is closing may still have messages to deliver.
    if (session && (!session.reason || session.connection?.state === "closing")) return session;
    const { code, message } =
      this.#tombstones.get(key as string) ?? closeReason("resume-refused", "the server does not know this client");
    throw new Refusal(code, message);
  }

  /** Throws if no more links may be set up. A session that is counted already may have another. */
  checkPending(session?: PeerSession): void {
    const { handshaking, settings } = this.#parts;
    if (session && handshaking.has(session)) return;
    if (this.#authenticating + handshaking.size < settings.limits.pendingHandshakes) return;
    throw new Refusal("too-many-handshakes", "The server is busy with other logins: try again in a moment");
  }

  handle(session: PeerSession, event: SessionEvent): void {
    if (event === "finished") {
      this.sessions.delete(session.key);
      this.#parts.counters.finished(session);
    } else if (event === "ended") {
      this.#seat(session.subscriber, -1);
      session.arrival?.release();
      if (this.#tombstones.size >= MAX_TOMBSTONES)
        this.#tombstones.delete(this.#tombstones.keys().next().value as string);
      this.#tombstones.set(session.key, session.reason as CloseReason);
    }
  }

  #seat(subscriber: string, change: number): void {
    const count = (this.#seatsBySubscriber.get(subscriber) ?? 0) + change;
    this.#seats += change;
    if (count > 0) this.#seatsBySubscriber.set(subscriber, count);
    else this.#seatsBySubscriber.delete(subscriber);
  }

  async #authenticate(token: string | undefined, { address, headers }: Caller): Promise<unknown> {
    const { authenticate, limits } = this.#parts.settings;
    if (!authenticate) return undefined;
    let cancel: (() => void) | undefined;
    const late = new Promise((_, reject) => {
      const refuse = (): void =>
        reject(new Refusal("handshake-timeout", "The server took too long to check the login"));
      cancel = this.#parts.runtime.setTimer(refuse, limits.handshakeTimeoutMs, true);
    });
    try {
      const user = await Promise.race([authenticate(token, { address, headers }), late]);
      if (user !== undefined && user !== null && user !== false) return user;
      throw new Refusal("unauthorized", "The server's authenticate did not accept this token");
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.#reporter.report(error, undefined, token);
      throw new Refusal("internal-error", "The server failed while checking the login");
    } finally {
      cancel?.();
    }
  }
}
