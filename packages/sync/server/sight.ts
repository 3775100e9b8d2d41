import { type Place, Spot } from "../interest/grid.ts";
import type { Observer } from "../interest/interest.ts";
import { GhostSet } from "../replication/ghost-set.ts";
import type { Ghost } from "../replication/replica.ts";
import type { EntityRecord } from "./entity-record.ts";
import type { SyncPeer } from "./options.ts";

/** Where one player looks from, and the ghosts of what is in its range. */
export class Sight extends GhostSet {
  readonly peer: SyncPeer<string>;
  readonly spot: Spot<Observer<EntityRecord>>;
  /** The entity that it controls. */
  own: EntityRecord | undefined;
  /** Its own entity at the last snapshot, which stays in range wherever it is, and the ghost of that. */
  pinned: EntityRecord | undefined;
  pinnedGhost: Ghost | undefined;
  /** From `lookAt`. */
  camera: Place | undefined;
  /** One entity that is known to be in range, so that its coming need not be looked up. */
  kept: EntityRecord | undefined;

  /** With `showsAll`, whatever is in range is visible. */
  constructor(peer: SyncPeer<string>, showsAll: boolean) {
    super();
    this.peer = peer;
    this.spot = new Spot({
      enter: (record) => {
        if (record === this.kept) return;
        const ghost = this.enter(record);
        if (showsAll) this.show(ghost, true);
      },
      leave: (record) => {
        this.kept = undefined;
        const ghost = this.find(record);
        if (ghost && record !== this.pinned) this.leave(ghost, false);
      },
    });
  }
}
