import type { Cancel, Runtime } from "../core/index.ts";
import { type Listing, pauseAfterMs } from "./listing.ts";

/** Far more nodes than listings that go from each to all can serve. Further ones are ignored. */
const MAX_NODES = 1024;
/** What a listing may take to get through the directory. */
const TRANSIT_MS = 200;

interface Known {
  readonly listing: Listing;
  readonly bytes: number;
  readonly cancelExpiry: Cancel;
}

/** This node's copy of the others' listings. Requests are answered from it, so none ever waits for the directory. */
export class Nodes {
  readonly #known = new Map<string, Known>();
  readonly #runtime: Runtime;
  readonly #onChange: () => void;

  /** `onChange` is called when their rooms have changed. */
  constructor(runtime: Runtime, onChange: () => void) {
    this.#runtime = runtime;
    this.#onChange = onChange;
  }

  /** How long a new room may take to show up here. 0 with no other node. */
  get lagMs(): number {
    let lagMs = 0;
    for (const { listing, bytes } of this.#known.values()) {
      if (listing.open) lagMs = Math.max(lagMs, pauseAfterMs(bytes) + TRANSIT_MS);
    }
    return lagMs;
  }

  /** The living nodes' listings, as far as they fit `maxBytes`. */
  listings(maxBytes = Infinity): Listing[] {
    const listings: Listing[] = [];
    let leftBytes = maxBytes;
    for (const { listing, bytes } of this.#known.values()) {
      if (listing.lifetimeMs === 0 || bytes > leftBytes) continue;
      leftBytes -= bytes;
      listings.push(listing);
    }
    return listings;
  }

  take(listing: Listing, bytes: number): void {
    const before = this.#known.get(listing.nodeId);
    if (before ? before.listing.revision >= listing.revision : this.#known.size >= MAX_NODES) return;
    before?.cancelExpiry();
    // A goodbye is remembered for a moment, in case an older listing is still on its way.
    const cancelExpiry = this.#runtime.setTimer(() => this.#forget(listing), listing.lifetimeMs || TRANSIT_MS, true);
    this.#known.set(listing.nodeId, { listing, bytes, cancelExpiry });
    if (JSON.stringify(before?.listing.rooms ?? []) !== JSON.stringify(listing.rooms)) this.#onChange();
  }

  clear(): void {
    for (const { cancelExpiry } of this.#known.values()) cancelExpiry();
    this.#known.clear();
  }

  #forget({ nodeId, rooms }: Listing): void {
    this.#known.delete(nodeId);
    if (rooms.length > 0) this.#onChange();
  }
}
