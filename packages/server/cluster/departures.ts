import { setTimeout as sleep } from "node:timers/promises";
import { closeReason, type Move, Refusal } from "../../core/index.ts";
import type { Hub } from "../hub.ts";
import type { Peer } from "../peer.ts";
import type { Cluster } from "./cluster.ts";
import type { Listing } from "./listing.ts";

/** A handover takes a few round trips and is rare, so it looks at the connection, which need not know of it. */
const POLL_MS = 10;

export const MOVED = closeReason("moved", "the player moved to another node");

/**
 * The old node's half of a move. The client takes a ticket, gets its seat on the new node, and says `rooms.depart` once
 * everything that it sent here is acknowledged. This node closes with `moved` once everything that it sent is, too.
 */
export class Departures {
  readonly #hub: Hub;
  readonly #cluster: Cluster;
  readonly #ticketed = new WeakSet<Peer>();
  /** When the last ticket that a drain waits for expires, by `performance.now()`. */
  #ticketsExpireAtMs = 0;
  #handovers = 0;

  constructor(hub: Hub, cluster: Cluster) {
    this.#hub = hub;
    this.#cluster = cluster;
  }

  /** True while closing the server could cut a move short. */
  get underWay(): boolean {
    if (this.#handovers > 0) return true;
    return (
      performance.now() < this.#ticketsExpireAtMs &&
      [...this.#hub.peers.values()].some((peer) => this.#ticketed.has(peer))
    );
  }

  /** Nothing changes for the peer until it departs. */
  offer(peer: Peer, { nodeId, url }: Listing, roomId?: string): { move: Move } {
    const { tickets, settings } = this.#cluster;
    const passage = { playerId: peer.id, roomsEntered: peer.roomsEntered, roomId, carried: { user: peer.user } };
    this.#ticketed.add(peer);
    const expiresAtMs = Date.now() + settings.ticketLifetimeMs;
    // Once a draining node's matches are over, asking again and again must not keep it open.
    const windingUp = this.#hub.admission.refusal && ![...this.#hub.peers.values()].some((each) => each.joined);
    if (!windingUp) this.#ticketsExpireAtMs = performance.now() + settings.ticketLifetimeMs;
    return { move: { url, id: roomId, ticket: tickets.issue(nodeId, passage, expiresAtMs) } };
  }

  depart(peer: Peer): void {
    if (!this.#ticketed.delete(peer)) throw new Refusal("not-allowed", "This player has no ticket");
    this.#handovers++;
    void this.#handOver(peer).finally(() => this.#handovers--);
  }

  async #handOver(peer: Peer): Promise<void> {
    const { session } = peer;
    const { limits, resumeWindowMs } = this.#hub.settings;
    const until = async (done: () => boolean, forMs: number): Promise<boolean> => {
      const endMs = performance.now() + forMs;
      do await sleep(POLL_MS);
      while (!session.connection?.reason && !done() && performance.now() < endMs);
      return done();
    };
    const handled = (): boolean => !session.hasUnhandled;
    peer.leaving = true;

    // A request that takes longer than this times out at the client, as it would have anyway.
    await until(() => handled() && peer.pendingRequests === 0, limits.handshakeTimeoutMs);
    let whole = handled();
    if (whole) {
      // As in a change of rooms on one node, a `leave` listener can still send to the peer.
      if (!session.connection?.reason) peer.joined?.remove(peer);
      if (session.connection?.reason) return;
      session.departed = true;
      this.#hub.dismiss(session, MOVED);
      whole = await until(() => peer.stats.backlogBytes === 0, resumeWindowMs + limits.handshakeTimeoutMs);
    }
    session.close(whole ? MOVED : closeReason("move-failed", "messages were left undelivered"), true);
  }
}
