import { Spot, squaredDistance } from "../interest/grid.ts";
import { Interest, type Point } from "../interest/interest.ts";
import { KEY_OF_ID } from "../replication/format.ts";
import type { Ghost } from "../replication/replica.ts";
import type { EntityRecord } from "./entity-record.ts";
import type { Faults } from "./faults.ts";
import type { AnyHostOptions, SyncPeer } from "./options.ts";
import { Sight } from "./sight.ts";

/** By default an entity at the edge of a player's range is sent this many times less often than one at its centre. */
const EDGE_COST = 8;
const MAX_PRIORITY = 1000;
/** When a scene is too large to go whole, its entities are sent this many times more often than others. */
const SCENE_PRIORITY = 8;

const place = /* @__PURE__ */ new Spot(undefined);
/** protobufjs gives null for a message that is not set. */
const isSet = (point: Point | null | undefined): point is Point => point !== undefined && point !== null;

/** Decides which entities each player should have, by `interest` and `visible`, and how urgently. */
export class Relevance {
  readonly #options: AnyHostOptions;
  readonly #faults: Faults;
  readonly #interest: Interest<EntityRecord> | undefined;
  readonly #sights = new Set<Sight>();
  /** The entities that have no position. Without `interest`, all. */
  readonly #everywhere = new Set<EntityRecord>();
  /** Set during a snapshot: the removals that the game's callbacks have caused in it. */
  #postponed: (() => void)[] | undefined;

  constructor(options: AnyHostOptions, faults: Faults) {
    this.#options = options;
    this.#faults = faults;
    this.#interest = options.interest && new Interest(options.interest.radius);
  }

  addSight(peer: SyncPeer<string>): Sight {
    const sight = new Sight(peer, !this.#options.visible);
    this.#sights.add(sight);
    for (const record of this.#everywhere) sight.comeIntoRange(record);
    return sight;
  }

  removeSight(sight: Sight): void {
    if (this.#postponed?.push(() => this.removeSight(sight))) return;
    this.#sights.delete(sight);
    this.#interest?.removeObserver(sight);
    sight.dispose();
  }

  /** Throws `bad-option` for a point that is none. */
  aim(sight: Sight, point: Point | null | undefined): void {
    sight.camera = isSet(point) ? this.#interest?.read("The point to look at", point, new Spot(undefined)) : undefined;
  }

  /** Asks where an entity is. If that throws, it stays where it was. */
  place(record: EntityRecord): void {
    const interest = this.#interest;
    const point = this.#options.interest?.position(record.entity);
    if (interest && isSet(point)) {
      const wasNowhere = !record.spot.cell;
      interest.moveSubject(record, interest.read("The result of interest.position", point, place));
      if (wasNowhere && this.#everywhere.delete(record)) for (const { spot } of this.#sights) spot.item.push(record);
    } else if (!this.#everywhere.has(record)) {
      interest?.removeSubject(record);
      this.#everywhere.add(record);
      for (const sight of this.#sights) sight.comeIntoRange(record);
    }
  }

  /** Runs a snapshot. What is removed meanwhile goes after it, so nothing vanishes while it is being placed or sent. */
  during(snapshot: () => void): void {
    const postponed: (() => void)[] = [];
    this.#postponed = postponed;
    try {
      snapshot();
    } finally {
      this.#postponed = undefined;
      for (const remove of postponed) remove();
    }
  }

  remove(record: EntityRecord): void {
    if (this.#postponed?.push(() => this.remove(record))) return;
    this.#everywhere.delete(record);
    this.#interest?.removeSubject(record);
    for (let index = record.ghostCount - 1; index >= 0; index--) {
      const ghost = record.ghostAt(index);
      (ghost.holder as Sight).leave(ghost, true);
    }
  }

  /** Once every entity has been placed, brings a player's ghosts up to date. */
  update(sight: Sight): void {
    sight.shed();
    sight.oweWatched();
    this.#follow(sight);
    if (this.#options.visible) this.#askVisible(sight);
  }

  /** Orders sights so that neighbours are near each other. */
  compare(a: Sight, b: Sight): number {
    return this.#interest?.compare(a.spot, b.spot) ?? 0;
  }

  /** The inverse of a ghost's priority. */
  costOf(sight: Sight, ghost: Ghost): number {
    const { entity, spot, isGone, inScene } = ghost.replica as EntityRecord;
    const { priority } = this.#options;
    const unit = inScene ? 1 / SCENE_PRIORITY : 1;
    if (!priority || isGone) {
      const share = Math.sqrt(squaredDistance(spot, sight.spot)) / (this.#interest?.radius ?? 1);
      return unit * (1 + (EDGE_COST - 1) * (share || 0));
    }
    try {
      return unit / Math.max(1 / MAX_PRIORITY, Math.min(MAX_PRIORITY, priority(entity, sight.own?.entity) || 0));
    } catch (error) {
      this.#faults.fromGame(error);
      return unit;
    }
  }

  /** With neither an entity nor a camera, a player goes on looking from where it was. */
  #follow(sight: Sight): void {
    const { own, pinned, camera } = sight;
    sight.pinned = own;
    if (own !== pinned) {
      sight.pinnedGhost = own && sight.enter(own);
      if (sight.pinnedGhost) sight.show(sight.pinnedGhost, true);
      if (pinned && !this.#everywhere.has(pinned) && this.#interest) sight.spot.item.push(pinned);
    }
    this.#interest?.moveObserver(sight, camera ?? (own?.spot.cell ? own.spot : undefined));
  }

  #askVisible(sight: Sight): void {
    const { own, peer, ghosts } = sight;
    for (let index = 0; index < ghosts.length; index++) {
      const ghost = ghosts[index];
      const replica = ghost.replica as EntityRecord;
      if (!ghost.inRange || replica === own || replica.key <= KEY_OF_ID || replica.isGone) continue;
      let shown = false;
      try {
        shown = Boolean(this.#options.visible?.(replica.entity, own?.entity, peer));
      } catch (error) {
        this.#faults.fromGame(error);
      }
      sight.show(ghost, shown);
    }
  }
}
