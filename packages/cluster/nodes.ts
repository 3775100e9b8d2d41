import type { Cancel, RoomInfo, Runtime } from "../core/index.ts";
import { NO_METADATA, type Vacancy } from "../host/index.ts";
import { type Listing, pauseAfterMs } from "./listing.ts";

/** Far more nodes than listings that go from each to all can serve. Further ones are ignored. */
const MAX_NODES = 1024;
/** What a listing may take to get through the directory. */
const TRANSIT_MS = 200;

export interface RemoteVacancy extends Vacancy {
  readonly node: Listing;
}

/** Another node's latest listing, ready for looking things up. */
export class RemoteNode {
  readonly listing: Listing;
  /** How long its next listing may take to come. */
  readonly lagMs: number;
  readonly rooms: RoomInfo[] = [];
  readonly vacancies: RemoteVacancy[] = [];
  /** Whether each of its rooms is listed, by id. */
  readonly listedById = new Map<unknown, boolean>();
  readonly idsByInvite = new Map<string | undefined, string>();
  readonly logins: ReadonlyMap<string, number>;

  constructor(listing: Listing, bytes: number) {
    this.listing = listing;
    this.lagMs = pauseAfterMs(bytes) + TRANSIT_MS;
    this.logins = new Map(listing.logins);
    for (const { room, free, closed, metadata = NO_METADATA, invite } of listing.rooms) {
      const info = { ...room, open: !closed, metadata };
      this.rooms.push(info);
      this.vacancies.push({ listing: info, free, node: listing });
      this.listedById.set(room.id, true);
      this.idsByInvite.set(invite, room.id);
    }
    for (const [id, invite] of listing.unlisted ?? []) {
      this.listedById.set(id, false);
      this.idsByInvite.set(invite, id);
    }
  }
}

/** This node's copy of the others' listings. Requests are answered from it, so none ever waits for the directory. */
export class Nodes {
  readonly #known = new Map<string, { readonly node: RemoteNode; readonly cancelExpiry: Cancel }>();
  readonly #runtime: Runtime;
  readonly #onChange: (node?: RemoteNode) => void;

  /** `onChange` is called with each new listing, and with nothing when one has expired. */
  constructor(runtime: Runtime, onChange: (node?: RemoteNode) => void) {
    this.#runtime = runtime;
    this.#onChange = onChange;
  }

  /** The living ones. */
  get all(): RemoteNode[] {
    return Array.from(this.#known.values(), ({ node }) => node).filter(({ listing }) => listing.lifetimeMs > 0);
  }

  /** How long a new room may take to show up here. 0 with no other node. */
  get lagMs(): number {
    return Math.max(0, ...this.all.map(({ listing, lagMs }) => (listing.open ? lagMs : 0)));
  }

  get(nodeId: string): RemoteNode | undefined {
    return this.#known.get(nodeId)?.node;
  }

  take(listing: Listing, bytes: number): void {
    const before = this.#known.get(listing.nodeId);
    if (before ? before.node.listing.revision >= listing.revision : this.#known.size >= MAX_NODES) return;
    before?.cancelExpiry();
    const forget = (): void => {
      this.#known.delete(listing.nodeId);
      this.#onChange();
    };
    // A goodbye is remembered for a moment, in case an older listing is still on its way.
    const cancelExpiry = this.#runtime.setTimer(forget, listing.lifetimeMs || TRANSIT_MS, true);
    const node = new RemoteNode(listing, bytes);
    this.#known.set(listing.nodeId, { node, cancelExpiry });
    this.#onChange(node);
  }

  clear(): void {
    for (const { cancelExpiry } of this.#known.values()) cancelExpiry();
    this.#known.clear();
  }
}
