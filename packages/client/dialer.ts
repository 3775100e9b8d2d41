import { TautlineError } from "../bytes/index.ts";
import {
  type CloseReason,
  closeReason,
  KEY_PROTOCOL_PREFIX,
  Refusal,
  SOCKET_PROTOCOL,
  type Transport,
  type Welcome,
} from "../core/index.ts";
import type { Engine } from "./engine.ts";
import { type Settings, signalUrl } from "./options.ts";
import type { Platform, RtcOffer } from "./platform.ts";
import { post } from "./signalling.ts";
import { startTimeout } from "./timeout.ts";
import type { SocketAddress } from "./wire.ts";

/** After login WebRTC has this long to itself, which is enough at a 100 ms round trip. Then a WebSocket is tried too. */
const HEAD_START_MS = 600;
const ATTEMPT_MS = { webrtc: 8000, websocket: 4000 };
const FIRST_RETRY_MS = 200;
/** The longest pause between attempts: with no link at all, and while a WebSocket does the job. */
const MAX_RETRY_MS = 2000;
const MAX_UPGRADE_RETRY_MS = 60_000;
/** Refusals of one attempt, which say nothing about the login. */
const ATTEMPT_REFUSALS = ["too-many-handshakes", "handshake-timeout", "bad-offer", "internal-error"];

/** One wire being dialled. */
interface Attempt {
  readonly id: number;
  readonly abort: AbortController;
}

/** The dialling of one transport: an attempt or a pause, never both. */
class Line {
  readonly transport: Transport;
  enabled: boolean;
  attempt: Attempt | undefined;
  /** Set while the attempt's time limit or the pause is running. */
  cancelTimer: (() => void) | undefined;
  failures = 0;

  constructor(transport: Transport, settings: Settings) {
    this.transport = transport;
    this.enabled = settings.transports.includes(transport);
  }

  stopTimer(): void {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
  }
}

/** Logs in, then keeps the engine supplied with wires: any at all while it has none, and WebRTC while it lacks that. */
export class Dialer {
  /** Why this end is closing. The server is told by HTTP if the close ends with no answer. */
  leaving: CloseReason | undefined;
  #url: URL;
  readonly #settings: Settings;
  readonly #platform: Platform;
  readonly #engine: Engine;
  readonly #rtc: Line;
  readonly #socket: Line;
  /** Peer connections by wire. Each is closed with its wire, because Chromium allows only 500. */
  readonly #offers = new Map<number, RtcOffer>();
  #key = "";
  #nextId = 0;
  #wasInterrupted = false;

  constructor(url: URL, settings: Settings, platform: Platform, engine: Engine) {
    this.#url = url;
    this.#settings = settings;
    this.#platform = platform;
    this.#engine = engine;
    this.#rtc = new Line("webrtc", settings);
    this.#socket = new Line("websocket", settings);
  }

  async login(signal: AbortSignal): Promise<Welcome> {
    const { token, version, fec, arrival } = this.#settings;
    const id = this.#nextId++;
    const offer = this.#rtc.enabled ? this.#offer(id) : undefined;
    const sdp = await offer?.sdp.catch(() => undefined);
    const welcome = await post(this.#url, { token, version, offer: sdp, ...arrival }, signal);
    const { key, transports, answer, resumeWindowMs, messageBytes, backlogBytes } = welcome;
    this.#key = key;
    if (welcome.url) this.#url = signalUrl(welcome.url);
    this.#rtc.enabled = answer !== undefined;
    this.#socket.enabled &&= transports.includes("websocket");
    if (!this.#rtc.enabled && !this.#socket.enabled) {
      const text = `The server offers ${transports}, which this client cannot or may not use: see \`transports\``;
      throw new TautlineError("no-transport", text);
    }
    // Room for the SDK's own headers and room lists, whatever the game's limit.
    this.#engine.start({
      fec,
      resumeWindowMs,
      maxIncomingBytes: messageBytes + (1 << 20),
      maxBacklogBytes: backlogBytes,
    });
    if (offer && answer) {
      this.#begin(this.#rtc, id, async () => offer.accept(answer, this.#url.hostname));
      if (this.#socket.enabled) this.#pause(this.#socket, HEAD_START_MS);
    } else this.#engine.dropWire(id);
    this.update();
    return welcome;
  }

  /** Starts and stops dialling to suit the engine's status. */
  update(): void {
    if (!this.#key) return;
    const { transport, interrupted, reason, finished } = this.#engine.status;
    const justInterrupted = interrupted && !this.#wasInterrupted;
    this.#wasInterrupted = interrupted;
    // A connection that is closing still needs a link for its last messages.
    const unlinked = !finished && (interrupted || !transport);
    this.#steer(this.#rtc, unlinked || (!reason && transport !== "webrtc"), justInterrupted);
    this.#steer(this.#socket, unlinked, justInterrupted);
    if (finished && interrupted && this.leaving) this.sayGoodbye(this.leaving);
    else if (justInterrupted && reason?.code === "worker-failed") this.sayGoodbye(reason);
  }

  wireAnswered(id: number): void {
    this.#settle(id, true);
  }

  wireFailed(id: number): void {
    this.#settle(id, false);
  }

  wireClosed(id: number): void {
    this.#offers.get(id)?.close();
    this.#offers.delete(id);
    this.#settle(id, false);
  }

  /** Tells the server by HTTP, which outlives a closing page and needs no link. */
  sayGoodbye(leave: CloseReason): void {
    this.leaving = undefined;
    if (this.#key) post(this.#url, { key: this.#key, leave }, AbortSignal.timeout(MAX_RETRY_MS)).catch(() => {});
  }

  #steer(line: Line, wanted: boolean, afresh: boolean): void {
    if (!line.enabled) return;
    if (line.attempt && this.#engine.status.finished) this.wireClosed(line.attempt.id);
    if (!line.attempt && (afresh || !wanted)) line.stopTimer();
    // An attempt that is no longer wanted runs its course: the engine may have moved to its wire already.
    if (!wanted || afresh) line.failures = 0;
    if (wanted && !line.cancelTimer) this.#dial(line);
  }

  #dial(line: Line): void {
    const id = this.#nextId++;
    const key = this.#key;
    this.#begin(line, id, async (signal) => {
      if (line === this.#rtc) {
        const offer = this.#offer(id) as RtcOffer;
        const { answer } = await post(this.#url, { key, offer: await offer.sdp }, signal);
        await offer.accept(answer as string, this.#url.hostname);
        return;
      }
      // A browser does not say why a WebSocket was refused, so after a failure the server is asked first.
      if (line.failures > 0) await post(this.#url, { key }, signal);
      const url = this.#url.href.replace("http", "ws");
      const address: SocketAddress = { url, protocols: [SOCKET_PROTOCOL, KEY_PROTOCOL_PREFIX + key] };
      this.#engine.addWire(id, "websocket", address);
    });
  }

  #offer(id: number): RtcOffer | undefined {
    const offer = this.#platform.createOffer(this.#settings.iceServers);
    if (!offer) return undefined;
    this.#offers.set(id, offer);
    this.#engine.addWire(id, "webrtc", offer.carrier);
    return offer;
  }

  #begin(line: Line, id: number, work: (signal: AbortSignal) => Promise<void>): void {
    const abort = new AbortController();
    const fail = (): void => {
      this.#engine.dropWire(id);
      this.wireFailed(id);
    };
    line.attempt = { id, abort };
    line.cancelTimer = startTimeout(fail, ATTEMPT_MS[line.transport]);
    work(abort.signal).catch((error) => {
      this.#heed(error);
      if (line.attempt?.id === id) fail();
    });
  }

  /**
   * A server that no longer knows this client says why; any other failure is worth another try. While a link works,
   * only that link can end the connection: its last messages may be on their way, or another server may have answered.
   */
  #heed(error: unknown): void {
    const { interrupted, transport } = this.#engine.status;
    if (error instanceof Refusal && !ATTEMPT_REFUSALS.includes(error.code) && (interrupted || !transport)) {
      this.#engine.end(closeReason(error.code, error.message));
    }
  }

  #settle(id: number, answered: boolean): void {
    const line = this.#rtc.attempt?.id === id ? this.#rtc : this.#socket;
    if (line.attempt?.id !== id) return;
    const { interrupted, transport, finished } = this.#engine.status;
    line.attempt.abort.abort();
    line.attempt = undefined;
    line.stopTimer();
    if (answered || finished) return;
    const ceilingMs = interrupted || !transport ? MAX_RETRY_MS : MAX_UPGRADE_RETRY_MS;
    this.#pause(line, Math.min(ceilingMs, FIRST_RETRY_MS * 2 ** line.failures++) * (0.5 + Math.random() / 2));
  }

  #pause(line: Line, forMs: number): void {
    const timer = setTimeout(() => {
      line.stopTimer();
      this.update();
    }, forMs);
    line.cancelTimer = () => clearTimeout(timer);
  }
}
