import { type Place, Spot } from "../interest/grid.ts";
import type { Observer } from "../interest/interest.ts";
import { GhostSet } from "../replication/ghost-set.ts";
import { prefetchReplicas } from "../replication/prefetch.ts";
import type { Ghost } from "../replication/replica.ts";
import type { EntityRecord } from "./entity-record.ts";
import type { SyncPeer } from "./options.ts";

/** Where one player looks from, and the ghosts of what is in its range. */
export class Sight extends GhostSet implements Observer<EntityRecord> {
  readonly peer: SyncPeer<string>;
  readonly spot: Spot<EntityRecord[]> = new Spot([]);
  /** The entity that it controls. */
  own: EntityRecord | undefined;
  /** Its own entity at the last snapshot, which stays in range wherever it is, and the ghost of that. */
  pinned: EntityRecord | undefined;
  pinnedGhost: Ghost | undefined;
  /** From `lookAt`. */
  camera: Place | undefined;
  readonly #showsAll: boolean;

  /** With `showsAll`, whatever is in range is visible. */
  constructor(peer: SyncPeer<string>, showsAll: boolean) {
    super();
    this.peer = peer;
    this.#showsAll = showsAll;
  }

  comeIntoRange(record: EntityRecord): void {
    const ghost = this.enter(record);
    if (this.#showsAll) this.show(ghost, true);
  }

  cross(entered: EntityRecord[], exited: EntityRecord[]): void {
    prefetchReplicas(entered, true);
    prefetchReplicas(exited, false);
    for (let record = entered.pop(); record; record = entered.pop()) this.comeIntoRange(record);
    for (let record = exited.pop(); record; record = exited.pop()) {
      const ghost = record.ghostOf(this);
      if (ghost && record !== this.pinned) this.leave(ghost, false);
    }
  }
}
