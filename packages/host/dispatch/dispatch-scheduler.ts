import type { Packet } from "../../bytes/index.ts";
import type { Cancel, Runtime } from "../../core/index.ts";
import type { Peer } from "../rooms/room.ts";
import type { Scheduler } from "../sessions/scheduler.ts";
import { TokenBucket } from "../token-bucket.ts";

/** A player's messages are handled as they arrive while that takes under a quarter of the time, and 2 ms at a time. */
const SHARE_MS_PER_SECOND = 250;
const BURST_MS = 2;
/** The players who are over that take turns, for this long in all on each turn of the event loop. */
const SLICE_MS = 1;
/** In manual mode a room call keeps its place behind the player's messages while `dispatch` is called this often. */
const DISPATCH_IDLE_MS = 1000;

/** Decides when each player's waiting messages are handled, so that no player's keep ticks and other players waiting. */
export class DispatchScheduler {
  readonly #manual: boolean;
  readonly #runtime: Runtime;
  readonly #scheduler: Scheduler;
  readonly #handle: (message: Packet, peer: Peer) => void;
  /** Peers whose messages wait for `dispatch`. */
  readonly #waiting = new Set<Peer>();
  /** Peers that are over their share of time, in the order of their turns. */
  readonly #deferred = new Set<Peer>();
  #dispatchedAtMs = -Infinity;
  #slice: Cancel | undefined;
  #idleTimer: Cancel | undefined;

  /** `handle` takes over the loan of the message. */
  constructor(manual: boolean, runtime: Runtime, scheduler: Scheduler, handle: (message: Packet, peer: Peer) => void) {
    this.#manual = manual;
    this.#runtime = runtime;
    this.#scheduler = scheduler;
    this.#handle = handle;
  }

  /** Messages wait in the peer's inbox. Those that may be handled now are, as far as its share of time goes. */
  serve(peer: Peer): void {
    if (this.#manual) this.#waiting.add(peer);
    if (this.#deferred.has(peer)) return;
    const startMs = this.#runtime.now();
    peer.handlerTime ??= new TokenBucket(SHARE_MS_PER_SECOND, BURST_MS, startMs);
    const endMs = this.#drain(peer, false, startMs, startMs + peer.handlerTime.left(startMs));
    peer.handlerTime.charge(endMs - startMs, endMs);
  }

  /** Handles what waits in manual mode, and returns how many messages that was. */
  dispatch(): number {
    let count = 0;
    for (const peer of this.#waiting) {
      // This is a call from one of its own handlers or listeners.
      if (peer.draining) continue;
      const before = peer.handled;
      this.#waiting.delete(peer);
      this.#drain(peer, true, this.#runtime.now(), Infinity);
      count += peer.handled - before;
    }
    this.#dispatchedAtMs = this.#runtime.now();
    return count;
  }

  forget(peer: Peer): void {
    this.#waiting.delete(peer);
    this.#deferred.delete(peer);
  }

  /** Handles messages until there are none or the time is up, when it defers the rest. Returns the time. */
  #drain(peer: Peer, inDispatch: boolean, startMs: number, untilMs: number): number {
    const { session } = peer;
    const { inbox, connection } = session;
    let nowMs = startMs;
    if (peer.draining) return nowMs;
    peer.draining = true;
    try {
      // What came before a close is handled whatever the mode, and even during a pause.
      while (!peer.paused || connection?.reason) {
        if (inbox.length === 0) {
          if (!connection?.blocked) break;
          connection.read(nowMs);
          this.#scheduler.soon(session);
          continue;
        }
        const inOrder =
          inDispatch ||
          !this.#manual ||
          session.state === "leaving" ||
          connection?.reason ||
          inbox.length === inbox.calls;
        if (!inOrder && !this.#mayOvertake(peer, nowMs)) break;
        if (nowMs >= untilMs) {
          this.#defer(peer);
          break;
        }
        const message = inOrder ? inbox.shift(startMs) : inbox.overtake(peer.joined?.table);
        if (message) this.#handle(message, peer);
        if (!inDispatch) nowMs = this.#runtime.now();
      }
    } catch (error) {
      session.fail(error);
    }
    peer.draining = false;
    return nowMs;
  }

  /** A game that calls `dispatch` only from a room's tick would otherwise never get its first room. */
  #mayOvertake(peer: Peer, nowMs: number): boolean {
    if (peer.session.inbox.calls === 0) return false;
    const waitMs = this.#dispatchedAtMs + DISPATCH_IDLE_MS - nowMs;
    if (waitMs > 0) this.#idleTimer ??= this.#runtime.setTimer(this.#onIdle, waitMs, true);
    return waitMs <= 0;
  }

  readonly #onIdle = (): void => {
    this.#idleTimer = undefined;
    for (const peer of this.#waiting) this.serve(peer);
  };

  #defer(peer: Peer): void {
    this.#deferred.add(peer);
    this.#slice ??= this.#runtime.setTimer(this.#onSlice, 0);
  }

  readonly #onSlice = (): void => {
    let nowMs = this.#runtime.now();
    const untilMs = nowMs + SLICE_MS;
    for (const peer of this.#deferred) {
      this.#deferred.delete(peer);
      nowMs = this.#drain(peer, false, nowMs, untilMs);
      // A session that is closing waits for this.
      this.#scheduler.soon(peer.session);
      if (nowMs >= untilMs) break;
    }
    this.#slice = this.#deferred.size > 0 ? this.#runtime.setTimer(this.#onSlice, 0) : undefined;
  };
}
