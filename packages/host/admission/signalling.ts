import {
  closeReason,
  decodeJson,
  type Fields,
  type JoinedRoom,
  Refusal,
  ROOMS_FORMAT,
  type Runtime,
  type Transport,
  toCloseReason,
  type Welcome,
  WIRE_VERSION,
} from "../../core/index.ts";
import type { Reporter } from "../errors/reporter.ts";
import type { ServerCounters } from "../server-counters.ts";
import type { PeerSession } from "../sessions/session.ts";
import type { BaseSettings, HostLogin } from "../settings.ts";
import type { Admission, Caller } from "./admission.ts";
import { DirectCall, type DirectLine } from "./direct-call.ts";

/** Any other refusal is 403. Clients go by the code in the body; the status is for proxies and logs. */
const STATUS = new Map([
  ["bad-request", 400],
  ["bad-offer", 400],
  ["unauthorized", 401],
  ["handshake-timeout", 408],
  ["resume-refused", 410],
  ["body-too-large", 413],
  ["too-many-connections", 429],
  ["internal-error", 500],
  ["server-full", 503],
  ["server-closed", 503],
  ["server-draining", 503],
  ["too-many-handshakes", 503],
]);

/** A transport's server side. One with no `answer` is reached directly by its clients, and calls `claim`. */
export interface Acceptor {
  readonly kind: Transport;
  /** Adds a link to the session, and returns what the client needs to open it. Throws a `Refusal` for a bad offer. */
  answer?(offer: string, session: PeerSession, caller: Caller): string;
}

/** Which pages may connect, and how. */
export interface PagePolicy {
  /** Their origins. Default: any. */
  readonly origins?: readonly string[];
  /** Whether they may send their cookies. Default: false. */
  readonly credentials?: boolean;
}

interface Parts extends PagePolicy {
  readonly settings: BaseSettings;
  readonly runtime: Runtime;
  readonly admission: Admission;
  readonly reporter: Reporter;
  readonly counters: ServerCounters;
  readonly acceptors: readonly Acceptor[];
  readonly plugin: { readonly url: string } | undefined;
  /** The room of a player who rejoins. */
  roomOf(session: PeerSession): JoinedRoom | undefined;
}

/** The host's half of the handshake, whatever carries it: a login, a request for a new link, or a goodbye. */
export class Signalling {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Answers a `Hello`, and never rejects. `read` gives its bytes, and may throw a `Refusal`. */
  async greet(
    caller: Caller,
    read: () => Promise<Uint8Array>,
  ): Promise<{ status: number; text: string; code?: string }> {
    const reply = (status: number, body: object) => ({ status, text: JSON.stringify({ wire: WIRE_VERSION, ...body }) });
    try {
      this.#checkOrigin(caller);
      const body = await read();
      this.checkSize(body.length);
      return reply(200, await this.#greet(decodeJson(body), caller));
    } catch (error) {
      const { code, message } = this.#parts.reporter.refusalFor(error, "The server failed");
      this.#parts.counters.refused(code);
      return { ...reply(STATUS.get(code) ?? 403, { code, message }), code };
    }
  }

  /** Takes a link that will bring its own `Hello`. `open` makes it, with the call as its listener. */
  takeCall(open: (call: DirectCall) => DirectLine): void {
    const { runtime, admission, settings } = this.#parts;
    const timeoutMs = settings.limits.handshakeTimeoutMs;
    new DirectCall({ runtime, timeoutMs, signalling: this, strangers: admission.strangers }, open);
  }

  /** Throws if a `Hello` may not be this large. */
  checkSize(bytes: number): void {
    const limit = this.#parts.settings.limits.signallingBytes;
    if (bytes > limit) throw new Refusal("body-too-large", `The login is over limits.signallingBytes (${limit} B)`);
  }

  /** The session that an acceptor's client has the key of, or undefined if that client is to be refused. */
  claim(acceptor: Acceptor, key: unknown, login: Pick<HostLogin, "headers">): PeerSession | undefined {
    try {
      this.#checkOrigin(login);
      return this.#parts.acceptors.includes(acceptor) ? this.#parts.admission.resume(key) : undefined;
    } catch {
      return undefined;
    }
  }

  async #greet(hello: Fields, caller: Caller): Promise<Partial<Welcome>> {
    const { admission, settings, acceptors, plugin } = this.#parts;
    if (typeof hello.wire !== "number") throw new Refusal("bad-request", "The body is not Tautline's: use connect()");
    if (hello.wire !== WIRE_VERSION) {
      const versions = `The server speaks Tautline wire version ${WIRE_VERSION} and the client ${hello.wire}`;
      throw new Refusal("version-mismatch", `${versions}: update the older one`);
    }
    if (hello.key !== undefined) {
      const session = admission.resume(hello.key);
      if (hello.leave) session.end(toCloseReason(hello.leave, "client-closed", "the client left"));
      else if (hello.offer !== undefined || caller.giveLink) admission.checkPending(session);
      return hello.leave ? {} : { answer: this.#answer(hello.offer, session, caller) };
    }

    if (hello.credentials === true && !this.#parts.credentials) {
      throw new Refusal(
        "credentials-refused",
        "The client has `credentials`, and the server does not: give it both that and `origins`",
      );
    }
    const { session, rejoinKey } = await admission.login(hello, caller);
    const { messageBytes, clientMessageBytes, backlogBytes } = settings.limits;
    try {
      if (caller.gone()) throw new Refusal("client-closed");
      const answer = this.#answer(hello.offer, session, caller);
      const limits = { resumeWindowMs: settings.resumeWindowMs, messageBytes, clientMessageBytes, backlogBytes };
      const transports = acceptors.map(({ kind }) => kind);
      const rejoined = session.rejoined ? { room: this.#parts.roomOf(session) } : undefined;
      const rooms = { rooms: ROOMS_FORMAT, rejoinKey, rejoined };
      return { id: session.id, key: session.key, url: plugin?.url, transports, answer, ...rooms, ...limits };
    } catch (error) {
      session.end(closeReason("client-closed", "the login was not completed"));
      throw error;
    }
  }

  #answer(offer: unknown, session: PeerSession, caller: Caller): string | undefined {
    if (caller.giveLink) return void caller.giveLink(session);
    const acceptor = this.#parts.acceptors.find(({ answer }) => answer);
    return typeof offer === "string" ? acceptor?.answer?.(offer, session, caller) : undefined;
  }

  /** A program that is not a page sends no origin, and could send any. */
  #checkOrigin({ headers: { origin } }: Pick<HostLogin, "headers">): void {
    if (origin === undefined || (this.#parts.origins?.includes(origin as string) ?? true)) return;
    throw new Refusal("origin-refused", "This page's origin is not among the server's `origins`");
  }
}
