import { type Cancel, closeReason, type Fields, type Move, Refusal, toCloseReason } from "../core/index.ts";
import type { Peer, PluginParts } from "../host/index.ts";
import type { Listing } from "./listing.ts";
import type { Passage, Tickets } from "./tickets.ts";

const MOVED = closeReason("moved", "the player moved to another node");

type Parts = Pick<PluginParts, "settings" | "runtime" | "admission" | "peers" | "busyChanged">;

/** Why a client that was summoned to another node has come back, in its own words. Undefined if it has not tried yet. */
export function failureOf({ failure }: Fields): Refusal | undefined {
  if (failure === undefined) return undefined;
  const { code, message } = toCloseReason(failure, "move-failed", "The player could not move");
  return new Refusal(code, message);
}

/**
 * The old node's half of a move. The client takes a ticket, gets its seat on the new node, and says `rooms.depart` once
 * everything that it sent here is acknowledged. This node closes with `moved` once everything that it sent is, too.
 */
export class Handover {
  readonly #parts: Parts;
  readonly #tickets: Tickets;
  readonly #ticketLifetimeMs: number;
  readonly #ticketed = new WeakSet<Peer>();
  /** Set until the last ticket that a drain waits for expires. */
  #cancelExpiry: Cancel | undefined;
  #handovers = 0;

  constructor(parts: Parts, tickets: Tickets, ticketLifetimeMs: number) {
    this.#parts = parts;
    this.#tickets = tickets;
    this.#ticketLifetimeMs = ticketLifetimeMs;
  }

  /** True while closing the server could cut a move short. */
  get underWay(): boolean {
    if (this.#handovers > 0) return true;
    return this.#cancelExpiry !== undefined && this.#anyPeer((peer) => this.#ticketed.has(peer));
  }

  /** Nothing changes for the peer until it departs. */
  offer(
    peer: Peer,
    { nodeId, url }: Listing,
    goal: Pick<Passage, "roomId" | "byCode" | "sent" | "match">,
  ): { move: Move } {
    const { runtime, admission } = this.#parts;
    const { id: playerId, roomsEntered, user, session } = peer;
    const passage = { playerId, roomsEntered, loggedInAtMs: session.account?.loggedInAtMs, carried: { user }, ...goal };
    this.#ticketed.add(peer);
    // Once a draining node's matches are over, asking again and again must not keep it open.
    if (!admission.refusal || this.#anyPeer((each) => each.joined !== undefined)) {
      this.#cancelExpiry?.();
      this.#cancelExpiry = runtime.setTimer(this.#onExpiry, this.#ticketLifetimeMs, true);
    }
    const ticket = this.#tickets.issue(nodeId, passage, runtime.dateNow() + this.#ticketLifetimeMs);
    return { move: { url, id: goal.roomId, ticket } };
  }

  depart(peer: Peer): void {
    if (!this.#ticketed.delete(peer)) throw new Refusal("not-allowed", "This player has no ticket");
    this.#handovers++;
    void this.#handOver(peer).finally(() => {
      this.#handovers--;
      this.#parts.busyChanged();
    });
  }

  async #handOver(peer: Peer): Promise<void> {
    const { session } = peer;
    const { limits, resumeWindowMs } = this.#parts.settings;
    // A request that takes longer than this times out at the client, as it would have anyway.
    let whole = (await session.leave(limits.handshakeTimeoutMs)) || !session.hasUnhandled;
    if (whole) {
      // As in a change of rooms on one node, a `leave` listener can still send to the peer.
      if (peer.state !== "closed") peer.joined?.unseat(peer);
      if (peer.state === "closed") return;
      session.state = "departed";
      this.#parts.peers.dismiss(peer, MOVED);
      whole = await session.flushed(resumeWindowMs + limits.handshakeTimeoutMs);
    }
    if (session.connection?.reason) return;
    session.close(whole ? MOVED : closeReason("move-failed", "messages were left undelivered"), true);
  }

  #anyPeer(matches: (peer: Peer) => boolean): boolean {
    return [...this.#parts.peers.byId.values()].some(matches);
  }

  readonly #onExpiry = (): void => {
    this.#cancelExpiry = undefined;
    this.#parts.busyChanged();
  };
}
