import type { CloseReason } from "../../core/index.ts";
import type { Reporter } from "../errors/reporter.ts";
import { Peer } from "../rooms/room.ts";
import type { ServerCounters } from "../server-counters.ts";
import type { PeerSession, SessionEvent } from "../sessions/session.ts";
import type { PeerParts } from "./base-peer.ts";

interface Parts extends PeerParts {
  readonly reporter: Reporter;
  readonly counters: ServerCounters;
  /** Called as a peer goes, before the game hears of it. */
  onGone(peer: Peer): void;
}

/** Gives each connected session a peer, and turns the session's events into the game's. */
export class PeerRegistry {
  readonly byId = new Map<string, Peer>();
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Undefined before the session has connected and after it has ended, even if a later one has taken its id. */
  of(session: PeerSession): Peer | undefined {
    const peer = this.byId.get(session.id);
    return peer?.session === session ? peer : undefined;
  }

  handle(session: PeerSession, event: SessionEvent): void {
    const { reporter, counters } = this.#parts;
    const peer = event === "connected" ? this.#add(session) : this.of(session);
    if (!peer) return;
    if (event === "connected") reporter.emit("connect", [peer], peer);
    else if (event === "ended") this.dismiss(peer, session.reason as CloseReason);
    else if (event === "transport") reporter.emit(event, [peer.transport], peer, peer);
    else if (event === "writable") reporter.emit("drain", [], peer, peer);
    else if (event === "interrupted" || event === "resumed") {
      const name = event === "resumed" ? event : "reconnecting";
      counters[event === "resumed" ? "resumes" : "interruptions"]++;
      reporter.emit(name, [], peer, peer);
      reporter.emit(name, [peer], peer);
    }
  }

  /** Ends a peer for the game. Its session may go on, to deliver what was sent. */
  dismiss(peer: Peer, reason: CloseReason): void {
    const { reporter, counters, onGone } = this.#parts;
    counters.disconnected(reason.code);
    this.byId.delete(peer.id);
    onGone(peer);
    reporter.emit("close", [reason], peer, peer);
    reporter.emit("disconnect", [peer, reason], peer);
  }

  #add(session: PeerSession): Peer {
    const peer = new Peer(session, this.#parts);
    this.byId.set(peer.id, peer);
    this.#parts.counters.connects++;
    if (peer.moved) this.#parts.counters.arrivals++;
    return peer;
  }
}
