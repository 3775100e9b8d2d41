import { BufferPool, type Packet, RingQueue, TautlineError } from "../../bytes/index.ts";
import {
  type CloseReason,
  type ConnectionEvent,
  Counters,
  closeReason,
  deferred,
  FIRST_SDK_ID,
  Inbox,
  type MessageSink,
  PAGE_CLOSED,
  type Welcome,
} from "../../core/index.ts";
import type { Settings } from "../options.ts";
import type { Platform } from "../platform.ts";
import type { Engine, EngineListener, LinkNews } from "./engine.ts";
import { LinkManager } from "./link-manager.ts";
import { startTimeout } from "./timeout.ts";

export type SessionEvent = ConnectionEvent | "transport";

/** One login at one server: the engine, its links, and the messages and events that have come and wait. */
export class ClientSession implements MessageSink, EngineListener {
  readonly pool: BufferPool;
  readonly counters: Counters;
  inbox: Inbox;
  /** Replies and room news, which do not wait for dispatch. It is emptied after every datagram. */
  urgent = new RingQueue<Packet>(Infinity);
  /** Emptied with `urgent`. */
  events: SessionEvent[] = [];
  engine!: Engine;
  links!: LinkManager;
  welcome!: Welcome;
  /** Called when messages or events may wait. */
  readonly onUpdate: () => void;
  /** Resolved when the server first answers on a link, or the connection closes. */
  readonly #opening = deferred();

  /** After a move, the pool and the totals of the earlier session carry on. */
  constructor(onUpdate: () => void, pool = new BufferPool(), counters = new Counters()) {
    this.onUpdate = onUpdate;
    this.pool = pool;
    this.counters = counters;
    this.inbox = new Inbox(pool, counters);
  }

  /** Resolves once the server has answered on a link. On failure nothing is left open. */
  async open(url: URL, settings: Settings, platform: Platform, onWelcome?: (welcome: Welcome) => void): Promise<void> {
    const { signal, timeoutMs } = settings;
    const { pool, counters } = this;
    const { runtime } = platform;
    signal?.throwIfAborted();
    const giveUpAtMs = runtime.now() + timeoutMs;
    this.engine = await platform.createEngine({ pool, counters, sink: this, listener: this }, settings);
    this.links = new LinkManager(url, settings, platform, this.engine);

    const login = new AbortController();
    const { promise: opened, reject } = this.#opening;
    const giveUp = (): void => {
      const text = this.welcome
        ? "accepted the login, but no link opened: check its UDP port, its publicAddress, and that proxies pass WebSockets"
        : `did not answer in ${timeoutMs} ms: check the address and the firewall, and allow local network access if the browser asks`;
      reject(new TautlineError("connect-timeout", `${url.origin} ${text}`));
    };
    const cancelTimeout = startTimeout(runtime, giveUp, giveUpAtMs - runtime.now());
    try {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", () => reject(signal.reason), { signal: login.signal });
      this.links.login(login.signal).then((welcome) => {
        this.welcome = welcome;
        onWelcome?.(welcome);
      }, reject);
      await opened;
      const { reason } = this.engine.status;
      if (reason && !this.links.transport) throw new TautlineError(reason.code, reason.message);
    } catch (error) {
      // A seat that was held stays so, for the next try.
      const reason = this.welcome?.rejoined ? PAGE_CLOSED : closeReason("client-closed", "connect failed");
      this.links.sayGoodbye(reason);
      this.engine.end(reason);
      throw error;
    } finally {
      cancelTimeout();
      login.abort();
    }
  }

  /** What was acknowledged before the end is the game's, so then there is room for the whole receive window. */
  get hasRoom(): boolean {
    return this.inbox.hasRoom || this.engine.status.state === "closed";
  }

  push(message: Packet): void {
    if (message.id >= FIRST_SDK_ID) this.urgent.push(message);
    else this.inbox.push(message);
  }

  linkChanged(id: number, news: LinkNews): void {
    const { transport } = this.links;
    this.links.linkChanged(id, news);
    if (news !== "answered") return;
    if (transport && transport !== this.links.transport) this.events.push("transport");
    this.#opening.resolve();
  }

  update(): void {
    for (let event = this.engine.pollEvent(); event; event = this.engine.pollEvent()) {
      this.links.handle(event);
      this.events.push(event);
      if (event === "closing") this.#opening.resolve();
    }
    this.onUpdate();
  }

  /** With `now`, nothing waits: the page may be gone when this returns. */
  close(reason: CloseReason, now: boolean): void {
    if (this.engine.status.reason) return;
    if (now) this.links.sayGoodbye(reason);
    else this.links.leaving = reason;
    this.engine.close(reason, now);
  }

  /** Drops every message that was never handled. */
  discard(): void {
    this.engine.dispose();
    this.inbox.clear();
  }
}
