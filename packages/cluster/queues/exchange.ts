import type { PluginParts, Queue, QueueEntry } from "../../host/index.ts";
import type { Handover } from "../handover.ts";
import type { Listing } from "../listing.ts";
import type { Membership } from "../membership.ts";
import type { Nodes, RemoteNode } from "../nodes.ts";
import { Leftovers } from "./leftovers.ts";
import { Visitors } from "./visitors.ts";

/**
 * Joins the nodes' queues. Each node matches its own players first, which needs no directory. Those who are left go into
 * its listing, another node offers them a match in its own, and they move there to take their seats.
 */
export class QueueExchange {
  readonly #parts: PluginParts;
  readonly #membership: Membership;
  readonly #leftovers: Leftovers;
  readonly #visitors: Visitors;
  /** What was last to be listed, without the times. */
  #listed = "";
  #reviewing = false;

  constructor(parts: PluginParts, nodes: Nodes, membership: Membership, handover: Handover) {
    this.#parts = parts;
    this.#membership = membership;
    this.#leftovers = new Leftovers(parts, handover);
    this.#visitors = new Visitors({ ...parts, nodes, membership });
  }

  visitors(queue: Queue): QueueEntry[] {
    return this.#visitors.of(queue, this.#leftovers.avoids);
  }

  describe(nowMs: number): Pick<Listing, "queues" | "offers"> {
    return { queues: this.#leftovers.describe(nowMs), offers: this.#visitors.describe() };
  }

  changed(searched: boolean): void {
    if (searched) this.#leftovers.choose();
    if (!this.#reviewing) this.#parts.runtime.defer(this.#review);
    this.#reviewing = true;
  }

  /** `node` is undefined if a listing has expired. */
  nodesChanged(node: RemoteNode | undefined): void {
    const { matcher } = this.#parts.queues;
    if (matcher.queues.size === 0) return;
    this.#visitors.nodesChanged(node?.listing);
    if (node) this.#leftovers.heard(node.listing);
    matcher.searchSoon();
  }

  readonly #review = (): void => {
    this.#reviewing = false;
    this.#visitors.follow();
    const listed = JSON.stringify(this.describe(0));
    if (listed !== this.#listed) this.#membership.publishSoon();
    this.#listed = listed;
  };
}
