import { badOption } from "../../bytes/index.ts";
import { type CloseReason, closeReason, type Fields, Refusal } from "../../core/index.ts";
import type { Reporter } from "../errors/reporter.ts";
import { immediate, unlessRefused, within } from "../hooks.ts";
import type { Account, Arrival } from "../sessions/login.ts";
import { PeerSession, type SessionEvent, type SessionParts } from "../sessions/session.ts";
import type { HostLogin } from "../settings.ts";
import { type RejoinParts, Rejoins } from "./rejoins.ts";
import { Strangers } from "./strangers.ts";

/** Reasons kept for clients that come back after their peer has gone. The oldest is forgotten. */
const MAX_TOMBSTONES = 10_000;
const ARRIVED_AGAIN = closeReason("move-failed", "the same player has arrived again");

/** Where a signalling request comes from. */
export interface Caller extends HostLogin {
  /** What limits count by: the address, or the whole range that one subscriber may pick from. */
  readonly subscriber: string;
  /** The host's own address that the request came to. */
  readonly localAddress: string;
  /** True once it no longer waits for the answer. */
  gone(): boolean;
  /** Set if the request came on a direct link. It gives the session that link, so no offer is needed. */
  giveLink?(session: PeerSession): void;
}

/** What a host's plug-in adds to a login. */
export interface LoginPlugin {
  /** Takes the ticket of a login, or throws a `Refusal`. */
  redeem(hello: Fields, caller: Caller): Arrival;
  /** A time for a new login of this account that is later than any other that is known. */
  loginTime(accountId: string): number;
}

interface Parts extends Omit<SessionParts, "handshaking">, Pick<RejoinParts, "sameSecret" | "expired"> {
  readonly reporter: Reporter;
  plugin(): LoginPlugin | undefined;
}

/** Decides who gets a session, and finds sessions again by their resume key. */
export class Admission {
  /** Every session that still holds a link or may get one, by key. */
  readonly sessions = new Map<string, PeerSession>();
  /** When set, every login gets this. */
  refusal: Refusal | undefined;
  readonly strangers: Strangers;
  readonly #parts: SessionParts;
  readonly #reporter: Reporter;
  readonly #plugin: Parts["plugin"];
  readonly #rejoins: Rejoins;
  readonly #tombstones = new Map<string, CloseReason>();
  /** Seats are taken before `authenticate` is awaited, so that racing logins cannot overshoot a limit. */
  readonly #seatsBySubscriber = new Map<string, number>();
  /** The sessions that count toward the limits. One whose seat is held counts after it has ended, too. */
  readonly #counted = new Set<PeerSession>();
  #seats = 0;
  #authenticating = 0;

  constructor(parts: Parts) {
    this.#parts = { ...parts, handshaking: new Set() };
    this.#reporter = parts.reporter;
    this.#plugin = parts.plugin;
    this.#rejoins = new Rejoins(parts);
    this.strangers = new Strangers(parts.settings.limits, {
      handshakes: () => this.#handshakes,
      seatsOf: (subscriber) => this.#seatsBySubscriber.get(subscriber) ?? 0,
    });
  }

  /** Rejects with a `Refusal`. */
  async login(hello: Fields, caller: Caller): Promise<{ session: PeerSession; rejoinKey: string | undefined }> {
    const token = typeof hello.token === "string" ? hello.token : undefined;
    // A player whose seat is held is one of those that the limits count, and that a drain waits for.
    const held = this.#rejoins.find(hello.rejoin) !== undefined;
    if (this.refusal && !held) throw this.refusal;
    this.#checkVersion(hello.version);
    if (!held) this.#checkSpace(caller, 0);
    this.checkPending();
    const arrival = hello.ticket === undefined ? undefined : this.#plugin()?.redeem(hello, caller);
    if (hello.ticket !== undefined && !arrival) {
      throw new Refusal("bad-ticket", "This server is not a node of a cluster: check cluster.url");
    }

    this.#seat(caller.subscriber, 1);
    this.#authenticating++;
    this.strangers.makeRoom(caller.subscriber);
    try {
      const user = arrival?.carried ? arrival.carried.user : await this.#authenticate(token, caller);
      const accountId = this.#identify(user);
      const earlier = arrival ? undefined : this.#rejoins.claim(hello.rejoin, accountId, token);
      if (!earlier && this.refusal) throw this.refusal;
      if (!earlier && held) this.#checkSpace(caller, 1);
      // An earlier visit of the same player may linger, if its goodbye was lost.
      if (arrival)
        for (const other of this.sessions.values()) if (other.id === arrival.playerId) other.end(ARRIVED_AGAIN);
      const session = new PeerSession(this.#parts, {
        address: caller.address,
        subscriber: caller.subscriber,
        user,
        arrival,
        account: earlier ? earlier.account : this.#accountOf(accountId, arrival),
        rejoinedId: earlier?.id,
        syncFormat: typeof hello.sync === "number" ? hello.sync : 1,
        roomsFormat: typeof hello.rooms === "number" ? hello.rooms : 1,
      });
      this.sessions.set(session.key, session);
      this.#counted.add(session);
      return { session, rejoinKey: hello.rejoin ? this.#rejoins.grant(session, token) : undefined };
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
    if (this.#handshakes < settings.limits.pendingHandshakes) return;
    throw new Refusal("too-many-handshakes", "The server is busy with other logins: try again in a moment");
  }

  handle(session: PeerSession, event: SessionEvent): void {
    if (event === "connected") {
      const earlier = this.#rejoins.connected(session);
      if (earlier) this.#uncount(earlier);
    } else if (event === "finished") {
      this.sessions.delete(session.key);
      this.#parts.counters.finished(session);
    } else if (event === "ended") {
      if (!this.#rejoins.hold(session)) this.#uncount(session);
      session.arrival?.release();
      if (this.#tombstones.size >= MAX_TOMBSTONES)
        this.#tombstones.delete(this.#tombstones.keys().next().value as string);
      this.#tombstones.set(session.key, session.reason as CloseReason);
    }
  }

  /** The session's peer has gone for good. */
  release(session: PeerSession, reason: CloseReason): void {
    this.#rejoins.revoke(session, reason);
    if (session.reason) this.#uncount(session);
  }

  get #handshakes(): number {
    return this.#authenticating + this.#parts.handshaking.size;
  }

  #checkVersion(version: unknown): void {
    const ours = this.#parts.settings.version;
    const theirs = typeof version === "string" || typeof version === "number" ? String(version) : "none";
    if (ours === undefined || theirs === String(ours)) return;
    const versions = `The server has version ${ours} and this client ${theirs.slice(0, 64)}`;
    throw new Refusal("version-mismatch", `${versions}: update the older one`);
  }

  /** `own` is 1 if the caller has been counted already. */
  #checkSpace({ subscriber }: Caller, own: number): void {
    const { limits } = this.#parts.settings;
    if (this.#seats - own >= limits.peers) throw new Refusal("server-full", "The server is full: try again later");
    if ((this.#seatsBySubscriber.get(subscriber) ?? 0) - own >= limits.connectionsPerAddress) {
      throw new Refusal("too-many-connections", "Too many players from this address: see limits.connectionsPerAddress");
    }
  }

  #uncount(session: PeerSession): void {
    if (this.#counted.delete(session)) this.#seat(session.subscriber, -1);
  }

  /** What it throws is reported, and the client gets `internal-error`. */
  #identify(user: unknown): string | undefined {
    const id: unknown = immediate("identify", this.#parts.settings.identify?.(user)) ?? undefined;
    if (id === undefined) return undefined;
    if (["string", "number", "bigint"].includes(typeof id)) return String(id);
    throw badOption("The result of identify", "a string, a number or undefined", `a value of type ${typeof id}`);
  }

  #accountOf(id: string | undefined, arrival: Arrival | undefined): Account | undefined {
    if (id === undefined) return undefined;
    return { id, loggedInAtMs: arrival?.loggedInAtMs ?? this.#plugin()?.loginTime(id) ?? 0 };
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
    const late = (): Refusal => new Refusal("handshake-timeout", "The server took too long to check the login");
    try {
      const user = await within(
        this.#parts.runtime,
        authenticate(token, { address, headers }),
        limits.handshakeTimeoutMs,
        late,
      );
      if (user !== undefined && user !== null && user !== false) return unlessRefused(user);
      throw new Refusal("unauthorized", "The server's authenticate did not accept this token");
    } catch (error) {
      throw this.#reporter.refusalFor(error, "The server failed while checking the login", undefined, token);
    }
  }
}
