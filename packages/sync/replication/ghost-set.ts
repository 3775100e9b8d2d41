import { popTo } from "../schema/lists.ts";
import { DESPAWNED, HIDDEN } from "./format.ts";
import { prefetchGhosts } from "./prefetch.ts";
import { Ghost, type Replica } from "./replica.ts";
import { SendQueue } from "./send-queue.ts";

/** A quarter of a player's ghosts may be spare, and this many more. */
const MIN_SPARE = 16;
/** About as many spare ghosts as a snapshot puts to use. */
const USUAL_ARRIVALS = 3;

/** One player's ghosts: what it should have, and which of those wait to be sent. */
export class GhostSet {
  /** In no order, with the spare ones, which are neither in range nor wanted. */
  ghosts: Ghost[] = [];
  /** Those that have come to owe an entry since the last snapshot. Some may have ceased to since. */
  readonly changed: Ghost[] = [];
  /** Those whose entity has a new version, or is sure to have one at the next snapshot because it is moving. */
  readonly watched: Ghost[] = [];
  /** Those that this snapshot must carry for the player to have the whole scene. */
  readonly urgent: Ghost[] = [];
  /** What did not fit earlier snapshots: news of entities that the player has, and entities that it has not. */
  readonly updates: SendQueue = new SendQueue(true);
  readonly arrivals: SendQueue = new SendQueue(false);
  /** Ghosts outlive the young generation, so making one for each entity that passes by would load the collector. */
  readonly #spare: Ghost[] = [];

  /** Interest lets an entity through. `show` then says whether the player may see it. */
  enter(replica: Replica): Ghost {
    const ghost = replica.ghostOf(this) ?? (this.#spare.pop() ?? this.#newGhost()).attach(replica);
    ghost.inRange = true;
    if (replica.version.moving) ghost.watch();
    return ghost;
  }

  leave(ghost: Ghost, despawned: boolean): void {
    ghost.inRange = false;
    // That an entity has gone is news of it too, and a player who could not see it learns nothing.
    if (ghost.wanted) this.#hide(ghost, despawned ? DESPAWNED : HIDDEN);
    if (!ghost.held) this.#release(ghost);
  }

  show(ghost: Ghost, shown: boolean): void {
    if (shown === ghost.wanted) return;
    if (shown) {
      ghost.wanted = true;
      ghost.owe();
    } else this.#hide(ghost, HIDDEN);
  }

  /** Call once for each snapshot, after its versions have been made. */
  oweWatched(): void {
    const { watched } = this;
    prefetchGhosts(watched);
    prefetchGhosts(this.#spare, USUAL_ARRIVALS);
    let kept = 0;
    for (let index = 0; index < watched.length; index++) {
      const ghost = watched[index];
      if (ghost.wanted && !ghost.confirmed) ghost.owe();
      ghost.watched = ghost.inRange && ghost.replica.version.moving;
      if (!ghost.watched) continue;
      // A packet needs them in order of key, and a step toward that in each snapshot soon gets there.
      if (kept > 0 && watched[kept - 1].key > ghost.key) {
        watched[kept] = watched[kept - 1];
        watched[kept - 1] = ghost;
      } else if (kept < index) watched[kept] = ghost;
      kept++;
    }
    popTo(watched, kept);
  }

  /** Lets go of the spare ghosts if the player has come to see much less than it did. */
  shed(): void {
    if (this.#spare.length <= this.ghosts.length / 4 + MIN_SPARE) return;
    this.ghosts = this.ghosts.filter(({ spare }) => !spare);
    this.#spare.length = 0;
  }

  /** The player has acknowledged a ghost's removal, or will never get one. */
  forget(ghost: Ghost): void {
    ghost.held = false;
    this.settle(ghost);
    if (!ghost.inRange) this.#release(ghost);
  }

  /** The ghost no longer owes an entry. */
  settle(ghost: Ghost): void {
    ghost.owed = false;
    if (ghost.heapSlot >= 0) (this.updates.has(ghost) ? this.updates : this.arrivals).remove(ghost);
  }

  /** The player has nothing, and is to get everything again. */
  reset(): void {
    this.changed.length = 0;
    for (const ghost of this.ghosts) {
      ghost.dropBaselines();
      this.forget(ghost);
      if (ghost.wanted) ghost.owe();
    }
  }

  /** Lets go of the entities. */
  dispose(): void {
    for (const ghost of this.ghosts) {
      ghost.inRange = ghost.wanted = ghost.held = false;
      this.forget(ghost);
    }
  }

  #newGhost(): Ghost {
    const ghost = new Ghost(this);
    this.ghosts.push(ghost);
    return ghost;
  }

  #release(ghost: Ghost): void {
    if (ghost.spare) return;
    ghost.detach();
    this.#spare.push(ghost);
  }

  #hide(ghost: Ghost, removal: number): void {
    ghost.wanted = false;
    ghost.removal = removal;
    this.settle(ghost);
    if (ghost.held) ghost.owe();
  }
}
