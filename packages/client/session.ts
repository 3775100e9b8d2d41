import { BufferPool, type Packet, RingQueue, TautlineError } from "../bytes/index.ts";
import {
  type CloseReason,
  Counters,
  closeReason,
  FIRST_SDK_ID,
  Inbox,
  type MessageSink,
  type Welcome,
} from "../core/index.ts";
import { Dialer } from "./dialer.ts";
import type { Engine } from "./engine.ts";
import type { Settings } from "./options.ts";
import type { Platform } from "./platform.ts";
import { startTimeout } from "./timeout.ts";

/** One login at one server: the engine, its dialer, and the messages that have come and wait. */
export class Session implements MessageSink {
  readonly pool: BufferPool;
  readonly counters: Counters;
  inbox: Inbox;
  /** Replies and room news, which do not wait for dispatch. It is emptied after every datagram. */
  urgent = new RingQueue<Packet>(Infinity);
  engine!: Engine;
  dialer!: Dialer;
  welcome!: Welcome;
  /** Called whenever messages may have come or the engine's status may have changed. */
  onUpdate: () => void = () => {};

  /** After a move, the pool and the totals of the `earlier` session carry on. */
  constructor(earlier: Session | undefined) {
    this.pool = earlier?.pool ?? new BufferPool();
    this.counters = earlier?.counters ?? new Counters();
    this.inbox = new Inbox(this.pool, this.counters);
  }

  /** Resolves once the server has answered on a wire. On failure nothing is left open. */
  static async open(url: URL, settings: Settings, platform: Platform, earlier?: Session): Promise<Session> {
    const { signal, timeoutMs } = settings;
    signal?.throwIfAborted();
    const session = new Session(earlier);
    const { pool, counters } = session;
    const listener = {
      wireAnswered: (id: number) => session.dialer.wireAnswered(id),
      wireFailed: (id: number) => session.dialer.wireFailed(id),
      wireClosed: (id: number) => session.dialer.wireClosed(id),
      update: () => {
        session.dialer.update();
        session.onUpdate();
      },
    };
    const giveUpAtMs = performance.now() + timeoutMs;
    session.engine = await platform.createEngine({ pool, counters, sink: session, listener }, settings);
    session.dialer = new Dialer(url, settings, platform, session.engine);

    const login = new AbortController();
    let cancelTimeout: (() => void) | undefined;
    try {
      await new Promise<void>((resolve, reject) => {
        cancelTimeout = startTimeout(
          () => reject(session.#timeoutError(url, timeoutMs)),
          giveUpAtMs - performance.now(),
        );
        signal?.throwIfAborted();
        signal?.addEventListener("abort", () => reject(signal.reason), { signal: login.signal });
        session.onUpdate = () => {
          const { transport, reason } = session.engine.status;
          if (transport) resolve();
          else if (reason) reject(new TautlineError(reason.code, reason.message));
        };
        session.dialer.login(login.signal).then((welcome) => {
          session.welcome = welcome;
        }, reject);
      });
      return session;
    } catch (error) {
      const reason = closeReason("client-closed", "connect failed");
      session.dialer.sayGoodbye(reason);
      session.engine.end(reason);
      throw error;
    } finally {
      cancelTimeout?.();
      login.abort();
    }
  }

  /** What was acknowledged before the end is the game's, so then there is room for the whole receive window. */
  get hasRoom(): boolean {
    return this.inbox.hasRoom || this.engine.status.finished;
  }

  push(message: Packet): void {
    if (message.id >= FIRST_SDK_ID) this.urgent.push(message);
    else this.inbox.push(message);
  }

  /** Takes over all that the finished `earlier` session still has for the game, ahead of what has come here. */
  follow(earlier: Session): void {
    const { inbox, urgent } = earlier;
    earlier.onUpdate = () => {};
    earlier.engine.read();
    earlier.engine.dispose();
    for (let message = this.inbox.shift(0); message; message = this.inbox.shift(0)) inbox.push(message);
    for (let message = this.urgent.shift(); message; message = this.urgent.shift()) urgent.push(message);
    this.inbox = inbox;
    this.urgent = urgent;
  }

  /** Closes a session that the game never saw. */
  abandon(): void {
    this.onUpdate = () => {
      this.discard();
      while (this.urgent.length > 0) this.pool.release(this.urgent.shift() as Packet);
    };
    this.close(closeReason("move-failed", "the client stayed on its node"), false);
    this.onUpdate();
  }

  /** With `now`, nothing waits: the page may be gone when this returns. */
  close(reason: CloseReason, now: boolean): void {
    if (this.engine.status.reason) return;
    if (now) this.dialer.sayGoodbye(reason);
    else this.dialer.leaving = reason;
    this.engine.close(reason, now);
  }

  /** Drops every message that was never handled. */
  discard(): void {
    this.engine.dispose();
    this.inbox.clear();
  }

  #timeoutError(url: URL, timeoutMs: number): TautlineError {
    const text = this.welcome
      ? "accepted the login, but no link opened: check its UDP port, its publicAddress, and that proxies pass WebSockets"
      : `did not answer in ${timeoutMs} ms: check the address and the firewall`;
    return new TautlineError("connect-timeout", `${url.origin} ${text}`);
  }
}
