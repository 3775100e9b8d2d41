/*
 * A player gives a spawn its id before the server has heard of it, so each player is lent two blocks of ids. It uses them
 * in order, and is lent another as soon as it has begun the second.
 */
export const BLOCK_IDS = 64;

/** What is left to a player: the first block from `nextSpawnId` on, and all of the block that starts at `spareSpawnId`. */
export interface SpawnIds {
  readonly nextSpawnId: number;
  readonly spareSpawnId: number;
}

const blockOf = (id: number): number => id - (id % BLOCK_IDS);

/** The id to use after `id`, or 0 if there is none. */
export function spawnIdAfter(id: number, { spareSpawnId }: SpawnIds): number {
  if ((id + 1) % BLOCK_IDS !== 0) return id + 1;
  return id < spareSpawnId ? spareSpawnId : 0;
}

/** The server's record of one player's ids. */
export class SpawnIdLoan implements SpawnIds {
  nextSpawnId: number;
  spareSpawnId: number;
  readonly #lend: () => number;

  /** `lend` gives the first id of a block that nothing else will use. */
  constructor(lend: () => number) {
    this.#lend = lend;
    this.nextSpawnId = lend();
    this.spareSpawnId = lend();
  }

  /** Uses up an id that the player claims, and all before it. Undefined if the player has no such id. */
  take(id: number): number | undefined {
    if (blockOf(id) === this.spareSpawnId) this.#advance();
    if (id < this.nextSpawnId || blockOf(id) !== blockOf(this.nextSpawnId)) return undefined;
    this.nextSpawnId = id + 1;
    if (this.nextSpawnId % BLOCK_IDS === 0) this.#advance();
    return id;
  }

  #advance(): void {
    this.nextSpawnId = this.spareSpawnId;
    this.spareSpawnId = this.#lend();
  }
}
