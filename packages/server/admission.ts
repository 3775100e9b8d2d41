import { type CloseReason, closeReason, type Fields, Refusal } from "../core/index.ts";
import { subscriberOf } from "./client-address.ts";
import type { Login } from "./options.ts";
import { Session, type SessionHost } from "./session.ts";

/** Reasons kept for clients that come back after their peer has gone. The oldest is forgotten. */
const MAX_TOMBSTONES = 10_000;

/** Decides who gets a session, and finds sessions again by their resume key. */
export class Admission {
  /** Every session that still holds a link or may get one, by key. */
  readonly sessions = new Map<string, Session>();
  /** When set, every login gets this. */
  refusal: Refusal | undefined;
  readonly #host: SessionHost;
  readonly #report: (error: unknown) => void;
  readonly #tombstones = new Map<string, CloseReason>();
  /** Seats are taken before `authenticate` is awaited, so that racing logins cannot overshoot a limit. */
  readonly #seatsByAddress = new Map<string, number>();
  #seats = 0;
  #pending = 0;

  constructor(host: SessionHost, report: (error: unknown) => void) {
    this.#host = host;
    this.#report = report;
  }

  /** Rejects with a `Refusal`. */
  async login({ token, version }: Fields, login: Login): Promise<Session> {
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

    this.#seat(login.address, 1);
    this.#pending++;
    try {
      const user = await this.#authenticate(typeof token === "string" ? token : undefined, login);
      if (this.refusal) throw this.refusal;
      const session = new Session(this.#host, login.address, user);
      this.sessions.set(session.key, session);
      return session;
    } catch (error) {
      this.#seat(login.address, -1);
      throw error;
    } finally {
      this.#pending--;
    }
  }

  /** The live session with this key. Throws a `Refusal` that says why there is none. */
  resume(key: unknown): Session {
    const session = this.sessions.get(key as string);
    if (session && !session.reason) return session;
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
      this.#report(error);
      throw new Refusal("internal-error", "The server failed while checking the login");
    } finally {
      clearTimeout(timer);
    }
  }
}
