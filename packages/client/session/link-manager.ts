import { TautlineError } from "../../bytes/index.ts";
import {
  type Cancel,
  type CloseReason,
  type ConnectionEvent,
  closeReason,
  type Hello,
  Refusal,
  type Transport,
  type Welcome,
} from "../../core/index.ts";
import type { Connector, Dial } from "../../transports/index.ts";
import { type Settings, signalUrl } from "../options.ts";
import type { Platform } from "../platform.ts";
import type { Engine, LinkNews } from "./engine.ts";
import { greet } from "./signalling.ts";
import { startTimeout } from "./timeout.ts";

/** After login the best transport has this long to itself, which is enough at a 100 ms round trip. */
const HEAD_START_MS = 600;
const FIRST_RETRY_MS = 200;
/** The longest pause between attempts: with no link at all, and while a lesser transport does the job. */
const MAX_RETRY_MS = 2000;
const MAX_UPGRADE_RETRY_MS = 60_000;
/** Refusals of one attempt, which say nothing about the login. */
const ATTEMPT_REFUSALS = ["too-many-handshakes", "handshake-timeout", "bad-offer", "internal-error"];

/** The dialling of one transport: an attempt or a pause, never both. */
interface Slot {
  readonly connector: Connector;
  attempt?: { readonly id: number; readonly abort: AbortController };
  /** Set while the attempt's time limit or the pause is running. */
  cancelTimer?: Cancel;
  failures: number;
}

/** Logs in, then keeps the engine supplied with links: any at all while it has none, and better ones while it has one. */
export class LinkManager {
  /** The transport on which the server last answered. */
  transport: Transport | undefined;
  /** Why this end is closing. The server is told by signalling if the close ends with no answer. */
  leaving: CloseReason | undefined;
  #url: URL;
  readonly #settings: Settings;
  readonly #platform: Platform;
  readonly #engine: Engine;
  /** The best first. None before the login. */
  #slots: Slot[] = [];
  /** The engine's links, by id. */
  readonly #links = new Map<number, { readonly kind: Transport; close?(): void }>();
  /** The best transport, after a link of it opened and then proved too narrow, or corrupt. The next one would too. */
  #distrusted: Transport | undefined;
  #key = "";
  #nextId = 0;

  constructor(url: URL, settings: Settings, platform: Platform, engine: Engine) {
    this.#url = url;
    this.#settings = settings;
    this.#platform = platform;
    this.#engine = engine;
  }

  async login(signal: AbortSignal): Promise<Welcome> {
    const { token, version, fec, login, transports } = this.#settings;
    const [best, ...others] = this.#platform.connectors;
    const id = this.#nextId++;
    // The best transport's offer goes with the login, which saves a round trip.
    const dial = transports.includes(best.kind) ? this.#startDial(best, id) : undefined;
    const offer = await Promise.resolve(dial?.offer).catch(() => undefined);
    const welcome = await this.#signal({ token, version, offer, ...login }, signal);
    const { key, answer, resumeWindowMs, messageBytes, backlogBytes } = welcome;
    this.#key = key;
    if (welcome.url) this.#url = signalUrl(welcome.url);
    const usable = others.filter(({ kind }) => transports.includes(kind) && welcome.transports.includes(kind));
    const slots = [...(dial && answer ? [best] : []), ...usable].map((connector) => ({ connector, failures: 0 }));
    if (slots.length === 0) {
      const text = `The server offers ${welcome.transports}, which this client cannot or may not use: see \`transports\``;
      throw new TautlineError("no-transport", text);
    }
    // Room for the SDK's own headers and room lists, whatever the game's limit.
    const maxIncomingBytes = messageBytes + (1 << 20);
    this.#engine.start({ fec, resumeWindowMs, maxIncomingBytes, maxBacklogBytes: backlogBytes });
    this.#slots = slots;
    if (dial && answer) {
      this.#begin(slots[0], id, async () => dial.proceed(this.#url, key, answer));
      for (const slot of slots.slice(1)) this.#pause(slot, HEAD_START_MS);
    } else this.#engine.dropLink(id);
    this.#steer();
    return welcome;
  }

  handle(event: ConnectionEvent): void {
    const { reachable, reason } = this.#engine.status;
    // The player may be on another network now.
    if (event === "interrupted" && this.transport !== this.#distrusted) this.#distrusted = undefined;
    this.#steer(event === "interrupted");
    // A Worker that fails takes the links with it.
    if (reason?.code === "worker-failed") this.leaving ??= reason;
    if (event === "closed" && !reachable && this.leaving) this.sayGoodbye(this.leaving);
  }

  linkChanged(id: number, news: LinkNews): void {
    if (news === "answered") this.transport = this.#links.get(id)?.kind;
    else if (news === "closed") {
      this.#links.get(id)?.close?.();
      this.#links.delete(id);
    }
    const slot = this.#slots.find(({ attempt }) => attempt?.id === id);
    if (slot) this.#settle(slot, news === "answered");
    else if (news === "failed" && this.#links.get(id)?.kind === this.#slots[0].connector.kind)
      this.#distrusted = this.transport;
    if (news === "answered") this.#steer();
  }

  /** Tells the server by signalling, which outlives a closing page and needs no link. */
  sayGoodbye(leave: CloseReason): void {
    this.leaving = undefined;
    if (!this.#key) return;
    const abort = new AbortController();
    const cancel = this.#platform.runtime.setTimer(() => abort.abort(), MAX_RETRY_MS, true);
    this.#signal({ key: this.#key, leave }, abort.signal).then(cancel, cancel);
  }

  /** True while some link works. */
  get #linked(): boolean {
    return this.transport !== undefined && this.#engine.status.reachable;
  }

  #signal(hello: Omit<Hello, "wire">, signal: AbortSignal): Promise<Welcome> {
    const credentials = this.#settings.credentials ? true : undefined;
    return greet(this.#platform, this.#url, { credentials, ...hello }, signal);
  }

  /** Starts and stops dialling to suit the connection. With `afresh`, earlier failures are forgotten. */
  #steer(afresh = false): void {
    const { state, reason } = this.#engine.status;
    // Those ahead of the transport in use would be upgrades, which a closing connection has no need of.
    let upgrade = !reason;
    for (const slot of this.#slots) {
      upgrade &&= slot.connector.kind !== this.transport;
      const lastResort = slot.connector.kind === this.#distrusted;
      const wanted =
        state !== "closed" &&
        (lastResort
          ? !this.#linked && this.#slots.every((other) => other === slot || other.failures > 0)
          : upgrade || !this.#linked);
      if (slot.attempt && state === "closed") this.linkChanged(slot.attempt.id, "closed");
      if (afresh || !wanted) {
        slot.failures = 0;
        // An attempt runs its course even so: the engine may have moved to its link already.
        if (!slot.attempt) stopTimer(slot);
      }
      if (wanted && !slot.cancelTimer) this.#redial(slot);
    }
  }

  #redial(slot: Slot): void {
    const id = this.#nextId++;
    const key = this.#key;
    this.#begin(slot, id, async (signal) => {
      const dial = this.#startDial(slot.connector, id) as Dial;
      const offer = await dial.offer;
      // A browser does not say why a WebSocket was refused, so after a failure the server is asked even with no offer.
      const reply = offer || slot.failures > 0 ? await this.#signal({ key, offer }, signal) : undefined;
      signal.throwIfAborted();
      await dial.proceed(this.#url, key, reply?.answer as string);
    });
  }

  #startDial(connector: Connector, id: number): Dial | undefined {
    return connector.dial((source) => {
      this.#links.set(id, { kind: connector.kind, close: source.closed });
      this.#engine.addLink(id, source);
    }, this.#settings.iceServers);
  }

  #begin(slot: Slot, id: number, work: (signal: AbortSignal) => Promise<void>): void {
    const abort = new AbortController();
    const fail = (): void => {
      this.#engine.dropLink(id);
      this.linkChanged(id, "failed");
    };
    slot.attempt = { id, abort };
    slot.cancelTimer = startTimeout(this.#platform.runtime, fail, slot.connector.attemptMs);
    work(abort.signal).catch((error) => {
      // A server that no longer knows this client says why; any other failure is worth another try. While a link works,
      // only that link can end the connection: its last messages may be on their way, or another server may have answered.
      if (error instanceof Refusal && !ATTEMPT_REFUSALS.includes(error.code) && !this.#linked) {
        this.#engine.end(closeReason(error.code, error.message));
      }
      if (slot.attempt?.id === id) fail();
    });
  }

  #settle(slot: Slot, answered: boolean): void {
    slot.attempt?.abort.abort();
    slot.attempt = undefined;
    stopTimer(slot);
    if (answered || this.#engine.status.state === "closed") return;
    const pauseMs = Math.min(this.#linked ? MAX_UPGRADE_RETRY_MS : MAX_RETRY_MS, FIRST_RETRY_MS * 2 ** slot.failures++);
    // From half of it to all, so that clients who failed together do not come back together.
    this.#pause(slot, pauseMs * (0.5 + this.#platform.runtime.randomBytes(1)[0] / 512));
  }

  #pause(slot: Slot, forMs: number): void {
    slot.cancelTimer = this.#platform.runtime.setTimer(() => {
      stopTimer(slot);
      this.#steer();
    }, forMs);
  }
}

function stopTimer(slot: Slot): void {
  slot.cancelTimer?.();
  slot.cancelTimer = undefined;
}
