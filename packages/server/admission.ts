import { type CloseReason, closeReason, type Fields, Refusal } from "../core/index.ts";
import { subscriberOf } from "./client-address.ts";
import type { Login } from "./options.ts";
import { Session, type SessionHost } from "./session.ts";

/** Reasons kept for clients that come back after their peer has gone. The oldest is forgotten. */
const MAX_TOMBSTONES = 10_000;
const REPLACED = closeReason("move-failed", "the same player has arrived again");

/** A player who has come from another node with a ticket. */
export interface Arrival {
  readonly playerId: string;
  readonly roomsEntered: number;
  /** Undefined if `authenticate` must run again. */
  readonly carried: { readonly user: unknown } | undefined;
  /** Frees the seat that is reserved for it, if it has not been taken. */
  release(): void;
}

/** Decides who gets a session, and finds sessions again by their resume key. */
export class Admission {
  /** Every session that still holds a link or may get one, by key. */
  readonly sessions = new Map<string, Session>();
  /** When set, every login gets this. */
  refusal: Refusal | undefined;
  /** Takes the ticket of a login, or throws a `Refusal`. */
  redeem: (hello: Fields, address: string) => Arrival = () => {
    throw new Refusal("bad-ticket", "This server is not a node of a cluster: check cluster.url");
  };
  readonly #host: SessionHost;
  readonly #report: (error: unknown, token: string | undefined) => void;
  readonly #tombstones = new Map<string, CloseReason>();
  /** Seats are taken before `authenticate` is awaited, so that racing logins cannot overshoot a limit. */
  readonly #seatsByAddress = new Map<string, number>();
  #seats = 0;
  #pending = 0;

  constructor(host: SessionHost, report: (error: unknown, token: string | undefined) => void) {
    this.#host = host;
    this.#report = report;
  }

  /** Rejects with a `Refusal`. */
  async login(hello: Fields, login: Login): Promise<Session> {
    const { token, version, ticket } = hello;
    const { settings } = this.#host;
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
    if ((this.#seatsByAddress.get(subscriberOf(login.address)) ?? 0) >= limits.connectionsPerAddress) {
      throw new Refusal("too-many-connections", "Too many players from this address: see limits.connectionsPerAddress");
    }
    this.checkPending();
    const arrival = ticket === undefined ? undefined : this.redeem(hello, login.address);

    this.#seat(login.address, 1);
    this.#pending++;
    try {
      const user = arrival?.carried
        ? arrival.carried.user
        : await this.#authenticate(typeof token === "string" ? token : undefined, login);
      if (this.refusal) throw this.refusal;
      // An earlier visit of the same player may linger, if its goodbye was lost.
      if (arrival) for (const other of this.sessions.values()) if (other.id === arrival.playerId) other.end(REPLACED);
      const session = new Session(this.#host, login.address, user, arrival);
      this.sessions.set(session.key, session);
      return session;
    } catch (error) {
      this.#seat(login.address, -1);
      arrival?.release();
      throw error;
    } finally {
      this.#pending--;
    }
  }

  /** The live session with this key. Throws a `Refusal` that says why there is none. */
  resume(key: unknown): Session {
    const session = this.sessions.get(key as string);
    // One that is closing may still have messages to deliver.
    if (session && (!session.reason || session.connection?.finished === false)) return session;
    const { code, message } =
      this.#tombstones.get(key as string) ?? closeReason("resume-refused", "the server does not know this client");
    throw new Refusal(code, message);
  }

  checkPending(): void {
    if (this.#pending < this.#host.settings.limits.pendingHandshakes) return;
    throw new Refusal("too-many-handshakes", "The server is busy with other logins: try again in a moment");
  }

  pendingChanged(change: number): void {
    this.#pending += change;
  }

  ended(session: Session, reason: CloseReason): void {
    this.#seat(session.address, -1);
    session.arrival?.release();
    if (this.#tombstones.size >= MAX_TOMBSTONES)
      this.#tombstones.delete(this.#tombstones.keys().next().value as string);
    this.#tombstones.set(session.key, reason);
  }

  #seat(clientAddress: string, change: number): void {
    const address = subscriberOf(clientAddress);
    const count = (this.#seatsByAddress.get(address) ?? 0) + change;
    this.#seats += change;
    if (count > 0) this.#seatsByAddress.set(address, count);
    else this.#seatsByAddress.delete(address);
  }

  async #authenticate(token: string | undefined, login: Login): Promise<unknown> {
    const { authenticate, limits } = this.#host.settings;
    if (!authenticate) return undefined;
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise((_, reject) => {
      const refuse = (): void =>
        reject(new Refusal("handshake-timeout", "The server took too long to check the login"));
      timer = setTimeout(refuse, limits.handshakeTimeoutMs).unref();
    });
    try {
      const user = await Promise.race([authenticate(token, login), late]);
      if (user !== undefined && user !== null && user !== false) return user;
      throw new Refusal("unauthorized", "The server's authenticate did not accept this token");
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.#report(error, token);
      throw new Refusal("internal-error", "The server failed while checking the login");
    } finally {
      clearTimeout(timer);
    }
  }
}
