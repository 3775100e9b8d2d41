import { BufferPool, type Packet } from "../bytes/index.ts";
import {
  bytes,
  Catalog,
  type CloseReason,
  Coder,
  callSafely,
  closeReason,
  Dispatcher,
  emitSafely,
  FIRST_SDK_ID,
  REQUEST_HEADER_BYTES,
  type Route,
} from "../core/index.ts";
import { Admission } from "./admission.ts";
import { DispatchLoop } from "./dispatch-loop.ts";
import { ErrorLog } from "./operations/error-log.ts";
import { withoutToken } from "./operations/logger.ts";
import { Tally } from "./operations/tally.ts";
import type { Settings } from "./options.ts";
import { Peer } from "./peer.ts";
import { answer } from "./replies.ts";
import { Scheduler } from "./scheduler.ts";
import type { Session, SessionEvent, SessionHost } from "./session.ts";

/** Enough idle buffers for a tick of a few thousand peers. */
const RETAINED_BYTES = 32 << 20;
const rawCoder = new Coder("raw message", bytes);

/** The inside of a server: it joins sessions to peers, handlers and events. */
export class Hub implements SessionHost {
  readonly settings: Settings;
  readonly pool = new BufferPool(RETAINED_BYTES);
  readonly scheduler = new Scheduler();
  readonly catalog: Catalog;
  readonly dispatcher: Dispatcher<Peer>;
  readonly dispatchLoop: DispatchLoop;
  readonly errorLog: ErrorLog;
  readonly admission: Admission;
  readonly peers = new Map<string, Peer>();
  readonly tally = new Tally();
  datagramsRead = 0;
  rawHandler: ((id: number, payload: Uint8Array, peer: Peer) => unknown) | undefined;
  /** Called as a peer goes, before the game hears of it. */
  onPeerGone: (peer: Peer) => void = () => {};
  readonly #server: object;
  #onEmpty: (() => void) | undefined;

  /** `server` is the emitter of the public events. */
  constructor(server: object, settings: Settings) {
    this.#server = server;
    this.settings = settings;
    this.catalog = new Catalog(settings.protocol, "server");
    this.errorLog = new ErrorLog(settings.logger);
    this.dispatchLoop = new DispatchLoop(settings.dispatch === "manual", this.scheduler, this.#handle);
    this.admission = new Admission(this, (error, token) => this.#report(error, undefined, token));
    this.dispatcher = new Dispatcher<Peer>(this.catalog, {
      pool: this.pool,
      report: this.report,
      warn: (text) => settings.logger.warn(`Tautline: ${text}`),
      answer: (route, call, work, peer) => answer(this, route, call, work, peer),
      unknown: (packet, peer) => {
        const report = (error: unknown): void => this.report(error, peer);
        callSafely(report, () => this.rawHandler?.(packet.id, packet.subarray(), peer));
        return this.rawHandler !== undefined;
      },
    });
  }

  readonly report = (error: unknown, peer?: Peer): void => this.#report(error, peer, undefined);

  /** Emits on the server, unless `emitter` is another. An error is reported with the peer that the event is about. */
  emit(event: string, values: unknown[], emitter: object = this.#server): void {
    const peer = [emitter, values[0]].find((each) => each instanceof Peer);
    emitSafely(emitter, (error) => this.report(error, peer), event, ...values);
  }

  send(session: Session, route: Route, message: unknown): boolean {
    return this.#sendAndRelease(session, route.lane, route.id, this.#encode(route, message));
  }

  sendRaw(session: Session, id: number, payload: Uint8Array): boolean {
    return this.#sendAndRelease(
      session,
      0,
      id,
      rawCoder.encode(payload, this.pool, 0, this.settings.limits.messageBytes),
    );
  }

  /** Encodes once, whatever the number of peers. */
  broadcast(peers: Iterable<Peer>, route: Route, message: unknown, except?: Peer): void {
    const packet = this.#encode(route, message);
    for (const peer of peers) if (peer !== except) peer.session.send(route.lane, route.id, packet);
    this.pool.release(packet);
  }

  /** Closes every session, and resolves when the last has let go of its link. */
  closeAll(reason: CloseReason): Promise<void> {
    for (const session of this.admission.sessions.values()) {
      // One whose client has closed already ends by itself, when its last messages have been handled.
      if (!session.connection?.finished) session.close(reason, false);
    }
    return new Promise((resolve) => {
      if (this.admission.sessions.size === 0) resolve();
      this.#onEmpty = resolve;
    });
  }

  pendingChanged(change: number): void {
    this.admission.pendingChanged(change);
  }

  connected(session: Session): void {
    const peer = new Peer(this, session);
    this.peers.set(peer.id, peer);
    this.tally.connects++;
    if (peer.moved) this.tally.arrivals++;
    this.emit("connect", [peer]);
  }

  readable(session: Session): void {
    const peer = this.#peerOf(session);
    if (peer) this.dispatchLoop.serve(peer);
    else session.discard();
  }

  failed(session: Session, error: unknown): void {
    this.report(error, this.#peerOf(session));
  }

  changed(session: Session, event: SessionEvent): void {
    const peer = this.#peerOf(session);
    if (!peer) return;
    if (event === "reconnecting") this.tally.interruptions++;
    if (event === "resumed") this.tally.resumes++;
    this.emit(event, event === "transport" ? [peer.transport] : [], peer);
    if (event === "reconnecting" || event === "resumed") this.emit(event, [peer]);
  }

  ended(session: Session, reason: CloseReason): void {
    this.admission.ended(session, reason);
    this.dismiss(session, reason);
  }

  /** Ends a session's peer for the game, if it has one. */
  dismiss(session: Session, reason: CloseReason): void {
    const peer = this.#peerOf(session);
    if (!peer) return;
    this.tally.disconnected(reason.code);
    this.peers.delete(peer.id);
    this.dispatchLoop.forget(peer);
    this.onPeerGone(peer);
    this.emit("close", [reason], peer);
    this.emit("disconnect", [peer, reason]);
  }

  finished(session: Session): void {
    this.admission.sessions.delete(session.key);
    this.tally.finished(session);
    if (this.admission.sessions.size === 0) this.#onEmpty?.();
  }

  /** Undefined before the session has connected and after it has ended, even if a later one has taken its id. */
  #peerOf(session: Session): Peer | undefined {
    const peer = this.peers.get(session.id);
    return peer?.session === session ? peer : undefined;
  }

  #report(error: unknown, peer: Peer | undefined, token: string | undefined): void {
    const log = (failure: unknown): void => this.errorLog.add(withoutToken(failure, token), peer?.id);
    this.tally.errors++;
    if (!emitSafely(this.#server, log, "error", error, peer)) log(error);
  }

  #encode(route: Route, message: unknown): Packet {
    return route.encode(message, this.pool, this.settings.limits.messageBytes);
  }

  #sendAndRelease(session: Session, lane: number, id: number, packet: Packet): boolean {
    const accepted = session.send(lane, id, packet);
    this.pool.release(packet);
    return accepted;
  }

  readonly #handle = (message: Packet, peer: Peer): void => {
    const { session } = peer;
    if (this.#isOversize(message)) {
      this.pool.release(message);
      session.close(closeReason("message-too-large", "a message is over limits.clientMessageBytes"), true);
      return;
    }
    peer.handled++;
    this.dispatcher.dispatch(message, peer, session.counters, session.inbox.roomOf(message, peer.joined?.table));
  };

  /** The connection lets a little more through, for the SDK's own messages. */
  #isOversize(message: Packet): boolean {
    return message.id < FIRST_SDK_ID && message.size > this.settings.limits.clientMessageBytes + REQUEST_HEADER_BYTES;
  }
}
