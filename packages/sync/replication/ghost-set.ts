import { DESPAWNED, HIDDEN } from "./format.ts";
import { Ghost, type Replica } from "./replica.ts";
import { SendQueue } from "./send-queue.ts";

/** One player's ghosts: what it should have, and which of those wait to be sent. */
export class GhostSet {
  /** In no order. Go through it backward if any may be removed meanwhile. */
  readonly ghosts: Ghost[] = [];
  /** Those that have come to owe an entry since the last snapshot. Some may have ceased to since. */
  readonly changed: Ghost[] = [];
  /** What did not fit earlier snapshots: news of entities that the player has, and entities that it has not. */
  readonly updates: SendQueue = new SendQueue(true);
  readonly arrivals: SendQueue = new SendQueue(false);

  find({ holders, ghosts }: Replica): Ghost | undefined {
    const slot = holders.indexOf(this);
    return slot < 0 ? undefined : ghosts[slot];
  }

  /** Interest lets an entity through. `show` then says whether the player may see it. */
  enter(replica: Replica): Ghost {
    const ghost = this.find(replica) ?? new Ghost(replica, this);
    ghost.inRange = true;
    return ghost;
  }

  leave(ghost: Ghost, despawned: boolean): void {
    ghost.inRange = false;
    // That an entity has gone is news of it too, and a player who could not see it learns nothing.
    if (ghost.wanted) this.#hide(ghost, despawned ? DESPAWNED : HIDDEN);
    if (!ghost.held) ghost.detach();
  }

  show(ghost: Ghost, shown: boolean): void {
    if (shown === ghost.wanted) return;
    if (shown) {
      ghost.wanted = true;
      ghost.owe();
    } else this.#hide(ghost, HIDDEN);
  }

  /** The player has acknowledged a ghost's removal, or will never get one. */
  forget(ghost: Ghost): void {
    ghost.held = false;
    this.settle(ghost);
    if (!ghost.inRange) ghost.detach();
  }

  /** The ghost no longer owes an entry. */
  settle(ghost: Ghost): void {
    ghost.owed = false;
    if (ghost.heapSlot >= 0) (this.updates.has(ghost) ? this.updates : this.arrivals).remove(ghost);
  }

  /** The player has nothing, and is to get everything again. */
  reset(): void {
    this.changed.length = 0;
    for (let index = this.ghosts.length - 1; index >= 0; index--) {
      const ghost = this.ghosts[index];
      ghost.dropBaselines();
      this.forget(ghost);
      if (ghost.wanted) ghost.owe();
    }
  }

  /** Lets go of the entities. */
  dispose(): void {
    while (this.ghosts.length > 0) this.ghosts[this.ghosts.length - 1].detach();
  }

  #hide(ghost: Ghost, removal: number): void {
    ghost.wanted = false;
    ghost.removal = removal;
    this.settle(ghost);
    if (ghost.held) ghost.owe();
  }
}
