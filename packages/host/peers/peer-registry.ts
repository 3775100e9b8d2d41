import type { CloseReason } from "../../core/index.ts";
import { REPLACED } from "../admission/rejoins.ts";
import type { Reporter } from "../errors/reporter.ts";
import { Peer } from "../rooms/room.ts";
import type { ServerCounters } from "../server-counters.ts";
import type { PeerSession, SessionEvent } from "../sessions/session.ts";
import type { PeerParts } from "./base-peer.ts";

/** Each is called before the game hears of the change. */
export interface PeerListener {
  added(peer: Peer): void;
  /** It can no longer be reached, or can be again. */
  reachabilityChanged(peer: Peer): void;
  /** Its page has closed or given way to another, so whatever that page asked for is void. */
  pageGone(peer: Peer): void;
  /** It comes after `pageGone`. */
  removed(peer: Peer, reason: CloseReason): void;
}

interface Parts extends Omit<PeerParts, "giveUp"> {
  readonly reporter: Reporter;
  readonly counters: ServerCounters;
  readonly listener: PeerListener;
}

/** Gives each connected session a peer, and turns the session's events into the game's. */
export class PeerRegistry {
  readonly byId = new Map<string, Peer>();
  /** By what `identify` gave. */
  readonly byAccount = new Map<string, Peer>();
  readonly #parts: Parts & PeerParts;
  /** The peers that have emitted `reconnecting`, and not yet `resumed`. */
  readonly #unreachable = new WeakSet<Peer>();

  constructor(parts: Parts) {
    this.#parts = { ...parts, giveUp: (session, reason) => this.giveUp(session, reason) };
  }

  /** Undefined before the session has connected and after its peer has gone, even if a later one has taken its id. */
  of(session: PeerSession): Peer | undefined {
    const peer = this.byId.get(session.id);
    return peer?.session === session ? peer : undefined;
  }

  handle(session: PeerSession, event: SessionEvent): void {
    const { reporter, listener } = this.#parts;
    const peer = this.of(session);
    if (event === "connected" && !session.connection?.reason) {
      if (session.rejoined) this.#rejoin(this.byId.get(session.id) as Peer, session);
      else this.#add(session);
    }
    if (!peer) return;
    if (event === "ended" && session.awaitsRejoin) {
      listener.pageGone(peer);
      this.#setReachable(peer, false);
    } else if (event === "ended") this.dismiss(peer, session.reason as CloseReason);
    else if (event === "transport") reporter.emit(event, [peer.transport], peer, peer);
    else if (event === "writable") reporter.emit("drain", [], peer, peer);
    else if (event === "interrupted" || event === "resumed") this.#setReachable(peer, event === "resumed");
  }

  /** Ends a peer for the game. Its session may go on, to deliver what was sent. */
  dismiss(peer: Peer, reason: CloseReason): void {
    const { reporter, counters, listener } = this.#parts;
    const { account } = peer.session;
    if (this.byId.get(peer.id) !== peer) return;
    counters.disconnected(reason.code);
    this.byId.delete(peer.id);
    if (account && this.byAccount.get(account.id) === peer) this.byAccount.delete(account.id);
    peer.session.rejoinable = false;
    listener.pageGone(peer);
    listener.removed(peer, reason);
    reporter.emit("close", [reason], peer, peer);
    reporter.emit("disconnect", [peer, reason], peer);
  }

  /** Ends the session's peer, if it still has one. */
  giveUp(session: PeerSession, reason: CloseReason): void {
    const peer = this.of(session);
    if (peer) this.dismiss(peer, reason);
  }

  /** Closes a peer whose account has logged in again, and ends it at once, so that the game never has both. */
  replace(peer: Peer): void {
    const reason = peer.session.connection?.reason ?? REPLACED;
    peer.close(REPLACED);
    this.dismiss(peer, reason);
  }

  #add(session: PeerSession): void {
    const { reporter, counters, listener } = this.#parts;
    const { account, arrival } = session;
    const rival = account && this.byAccount.get(account.id);
    // This player was on its way here when its account logged in here anew.
    if (arrival && account && (rival?.session.account?.loggedInAtMs ?? 0) > account.loggedInAtMs) {
      session.close(REPLACED, true);
      return;
    }
    for (const older of [this.byId.get(session.id), rival]) if (older) this.replace(older);
    const peer = new Peer(session, this.#parts);
    this.byId.set(peer.id, peer);
    if (account) this.byAccount.set(account.id, peer);
    counters.connects++;
    if (peer.moved) counters.arrivals++;
    listener.added(peer);
    reporter.emit("connect", [peer], peer);
  }

  #rejoin(peer: Peer, session: PeerSession): void {
    const { reporter, listener, sender } = this.#parts;
    listener.pageGone(peer);
    peer.rejoin(session);
    const room = peer.joined;
    if (room) room.welcome(peer);
    else sender.send(session, sender.registry.control["rooms.entered"], { reason: peer.removal });
    peer.removal = undefined;
    this.#setReachable(peer, true);
    if (this.of(session)) reporter.emit("rejoin", [peer], peer);
    if (room && peer.joined === room) room.announce("rejoin", [peer]);
  }

  #setReachable(peer: Peer, reachable: boolean): void {
    const { reporter, counters, listener } = this.#parts;
    listener.reachabilityChanged(peer);
    if (reachable !== this.#unreachable.has(peer)) return;
    if (reachable) this.#unreachable.delete(peer);
    else this.#unreachable.add(peer);
    const name = reachable ? "resumed" : "reconnecting";
    counters[reachable ? "resumes" : "interruptions"]++;
    reporter.emit(name, [], peer, peer);
    reporter.emit(name, [peer], peer);
  }
}
