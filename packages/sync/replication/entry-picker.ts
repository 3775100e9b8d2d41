import { popTo, trim } from "../schema/lists.ts";
import type { EntryEncoder } from "./entry-encoder.ts";
import { KEY_OF_ID } from "./format.ts";
import type { GhostSet } from "./ghost-set.ts";
import type { Ghost } from "./replica.ts";
import type { SentSnapshots } from "./sent-snapshots.ts";

/** About what an entry adds to its body, and a packet to its entries. */
export const ENTRY_BYTES = 2;
export const HEADER_BYTES = 16;
/** How often the priorities of waiting entities are asked for again, because they or the viewer have moved. */
const REPRICE_MS = 500;
/** What other entities get beside a scene that leaves them no room, as a share of its size. */
const SHARE_BESIDE_SCENE = 0.25;

/** Chooses the entries of one player's snapshots. */
export class EntryPicker {
  /** The last choice, the most urgent first. Only the first `count` mean anything. */
  readonly picked: Ghost[] = [];
  count = 0;
  bytes = 0;
  /** True if the choice holds the whole scene. That is then within the first `sceneCount`. */
  hasScene = false;
  sceneCount = 0;
  readonly #ghosts: GhostSet;
  readonly #entries: EntryEncoder;
  readonly #costOf: (ghost: Ghost) => number;
  readonly #repriceTicks: number;
  #repricedTick = 0;
  /** Bytes that updates have had, less those that arrivals have had, while both waited. */
  #updatesLead = 0;
  /** True after `shared` and `personal` have left no room for any entity. */
  #crowdedOut = false;
  #limit = 0;

  constructor(ghosts: GhostSet, entries: EntryEncoder, tickMs: number, costOf: (ghost: Ghost) => number) {
    this.#ghosts = ghosts;
    this.#entries = entries;
    // A removal goes first. At a cost of 0 it would tie with every update that is due.
    this.#costOf = (ghost) => (ghost.wanted ? costOf(ghost) : -Infinity);
    this.#repriceTicks = REPRICE_MS / tickMs;
  }

  /** True if something is left waiting. */
  get heldBack(): boolean {
    return this.#ghosts.updates.length + this.#ghosts.arrivals.length > 0;
  }

  /**
   * Fills `allowance`: with the player's own entity, then `shared` and `personal`, then the scene if it is no larger than
   * `sceneBytes`, then the rest by priority.
   */
  pick(allowance: number, sceneBytes: number, own: Ghost | undefined, first: readonly Ghost[]): void {
    this.bytes = HEADER_BYTES;
    if (own && !own.confirmed) this.#take(own);
    const ownCount = this.count;
    if (!this.#crowdedOut)
      for (let index = 0; index < first.length; index++) if (first[index].owed) this.#take(first[index]);
    const crowded = this.count > ownCount && this.bytes >= allowance;
    const limit = sceneBytes > 0 ? this.#takeScene(sceneBytes, allowance) : allowance;
    if (!this.#takeAll(limit)) this.defer();
    if (this.heldBack && !crowded) this.#takeQueued(limit);
    this.#crowdedOut = crowded && this.heldBack;
  }

  clear(): void {
    trim(this.picked, this.count);
    this.count = 0;
    this.hasScene = false;
  }

  /** Adds unanswered entries of the last snapshot, while they fit under `limit`. */
  repeat(sent: SentSnapshots, limit: number): void {
    this.#limit = limit;
    sent.eachUnanswered(this.#repeatOne);
  }

  /** Puts the changes since the last snapshot in the queues. */
  defer(): void {
    const { changed, updates, arrivals } = this.#ghosts;
    for (let index = 0; index < changed.length; index++) {
      const ghost = changed[index];
      if (!ghost.owed || ghost.heapSlot >= 0 || ghost.key <= KEY_OF_ID) continue;
      (ghost.held ? updates : arrivals).push(ghost, this.#costOf(ghost));
    }
    popTo(changed, 0);
  }

  /** Takes all of the scene or none, because a rollback needs it at one tick. Returns what the snapshot may now hold. */
  #takeScene(sceneBytes: number, allowance: number): number {
    const { urgent } = this.#ghosts;
    const { tick } = this.#entries;
    let size = 0;
    for (let index = 0; index < urgent.length && size <= sceneBytes; index++) {
      if (urgent[index].pickedTick !== tick) size += this.#entries.encode(urgent[index]).size + ENTRY_BYTES;
    }
    if (size > sceneBytes) return allowance;
    for (let index = 0; index < urgent.length; index++)
      if (urgent[index].pickedTick !== tick) this.#take(urgent[index]);
    this.hasScene = true;
    this.sceneCount = this.count;
    return Math.max(allowance, this.bytes + SHARE_BESIDE_SCENE * size);
  }

  /** The usual case: nothing waits and every change fits, so no priority is needed. Otherwise it takes none. */
  #takeAll(allowance: number): boolean {
    const { changed } = this.#ghosts;
    const { count, bytes } = this;
    if (this.heldBack) return false;
    for (let index = 0; index < changed.length; index++) {
      if (!changed[index].owed || changed[index].key <= KEY_OF_ID) continue;
      this.#take(changed[index]);
      if (this.bytes <= allowance) continue;
      while (this.count > count) this.#putBack();
      this.bytes = bytes;
      this.#repricedTick = this.#entries.tick;
      return false;
    }
    popTo(changed, 0);
    return true;
  }

  /** While both wait, updates and arrivals get half each: a world that streams in does not freeze what is there. */
  #takeQueued(allowance: number): void {
    const { updates, arrivals } = this.#ghosts;
    const { tick } = this.#entries;
    if (tick >= this.#repricedTick + this.#repriceTicks) {
      this.#repricedTick = tick;
      updates.reprice(this.#costOf);
      arrivals.reprice(this.#costOf);
    }
    do {
      if (updates.length === 0 || arrivals.length === 0) this.#updatesLead = 0;
      const isUpdate = updates.length > 0 && this.#updatesLead <= 0;
      const size = this.#take((isUpdate ? updates : arrivals).shift());
      this.#updatesLead += isUpdate ? size : -size;
    } while (this.heldBack && this.bytes < allowance);
  }

  readonly #repeatOne = (ghost: Ghost): boolean => {
    if (ghost.pickedTick === this.#entries.tick) return true;
    if (this.bytes + this.#entries.encode(ghost).size + ENTRY_BYTES > this.#limit) return false;
    this.#take(ghost);
    return true;
  };

  #take(ghost: Ghost): number {
    ghost.entry = this.#entries.encode(ghost);
    const size = ghost.entry.size + ENTRY_BYTES;
    this.#ghosts.settle(ghost);
    ghost.pickedTick = this.#entries.tick;
    this.picked[this.count++] = ghost;
    this.bytes += size;
    return size;
  }

  #putBack(): void {
    const ghost = this.picked[--this.count];
    ghost.owed = true;
    ghost.pickedTick = 0;
  }
}
