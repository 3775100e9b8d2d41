import { type Change, FieldMemo } from "../schema/field-memo.ts";
import type { Schema, State } from "../schema/schema.ts";

/** An entity's state from one snapshot on. All players share it, for as long as it holds. */
export interface Version {
  readonly state: State;
  /** True if a blended field differs from the snapshot before. Such a version holds for one snapshot only. */
  readonly moving: boolean;
  /** The last snapshot at which it stood still, before its latest movement. */
  readonly restedAtTick: number;
}

/** What a ghost needs of its player's `GhostSet`. */
interface Holder {
  readonly changed: Ghost[];
  readonly watched: Ghost[];
  readonly urgent: Ghost[];
}

/** What the server keeps of an entity, of `shared`, or of one player's `personal`. */
export class Replica {
  /** Names it on the wire. */
  readonly key: number;
  readonly schema: Schema<object>;
  entity: object;
  version: Version;
  /** True from an error until it can be encoded again, so that the error is reported once. */
  faulty = false;
  /** The first of the entries encoded for it at `encodedTick`. */
  encoded: Entry | undefined;
  encodedTick = 0;
  /** For each player that has it, the holder and then its ghost. A search of so few is faster than a map. */
  readonly #ghosts: (Holder | Ghost)[] = [];
  #memo: FieldMemo | undefined;
  #pose: number[] | undefined;

  /** `state` is the entity's. */
  constructor(key: number, schema: Schema<object>, entity: object, state: State) {
    this.key = key;
    this.schema = schema;
    this.entity = entity;
    this.version = { state, moving: false, restedAtTick: 0 };
  }

  /** Takes the entity's state for a snapshot, and says what may have changed. If that throws, the last good one holds. */
  capture(previousTick: number): Change {
    const { version, schema, entity } = this;
    this.#memo ??= new FieldMemo();
    const change = this.#memo.compare(entity);
    let { state } = version;
    try {
      if (change === "steps") state = schema.packSteps(entity, state);
      else if (change === "anything") {
        state = schema.pack(entity, state);
        this.#memo.note(entity, schema, state.kind);
      }
    } finally {
      this.advance(state, previousTick);
    }
    return change;
  }

  /** As `capture`, given the entity's state. */
  advance(state: State, previousTick: number): void {
    const { version, schema } = this;
    if (state === version.state && !version.moving) return;
    let moving = false;
    if (state !== version.state && schema.blender.fields.length > 0) {
      // Most entities never change, and are spared the memory.
      if (!this.#pose) {
        this.#pose = [];
        schema.blender.notePose(schema.unpack(version.state), this.#pose);
      }
      moving = schema.blender.notePose(this.entity, this.#pose);
    }
    this.version = { state, moving, restedAtTick: moving && !version.moving ? previousTick : version.restedAtTick };
    // The holders of a moving version expect the next, and need not be told.
    if (!version.moving) for (let index = 0; index < this.ghostCount; index++) this.ghostAt(index).watch();
  }

  get ghostCount(): number {
    return this.#ghosts.length >> 1;
  }

  /** They are in no order, and `removeGhost` moves the last into the gap. */
  ghostAt(index: number): Ghost {
    return this.#ghosts[2 * index + 1] as Ghost;
  }

  ghostOf(holder: Holder): Ghost | undefined {
    const at = this.#ghosts.indexOf(holder);
    return at < 0 ? undefined : (this.#ghosts[at + 1] as Ghost);
  }

  addGhost(ghost: Ghost): void {
    this.#ghosts.push(ghost.holder, ghost);
  }

  removeGhost({ holder }: Ghost): void {
    const ghosts = this.#ghosts;
    const at = ghosts.indexOf(holder);
    ghosts[at] = ghosts[ghosts.length - 2];
    ghosts[at + 1] = ghosts[ghosts.length - 1];
    ghosts.pop();
    ghosts.pop();
  }
}

/** What one snapshot says of one entity, to every player who has the same baselines. */
export class Entry {
  /** The ticks of those baselines, or 0. */
  offeredBaseTick = 0;
  offeredPriorTick = 0;
  /** The same entity's entry for other baselines. */
  next: Entry | undefined;
  operation = 0;
  /** The ticks of the baselines that it uses, or 0. */
  baseTick = 0;
  priorTick = 0;
  /** Where its body is in the encoder's store. */
  start = 0;
  size = 0;
  /** Undefined for a removal. */
  version: Version | undefined;
  /** The index of its kind. */
  kind = 0;
}

/**
 * One player's copy of one entity, as far as the server knows of it. Its ticks and `sends` go on counting when it is
 * reused, so news of a packet from before that changes nothing.
 */
export class Ghost {
  /** A spare one has none. */
  replica!: Replica;
  key = 0;
  readonly holder: Holder;
  /** True while interest lets it through. */
  inRange = false;
  /** True while the player should have it. */
  wanted = false;
  /** True from its first entry until its removal is acknowledged. */
  held = false;
  /** The operation that would remove it. */
  removal = 0;
  /** True while an entry waits to be sent. */
  owed = false;
  /** True while it is in its holder's `watched`. */
  watched = false;
  /** The snapshot that it was last chosen for, and its entry in that. */
  pickedTick = 0;
  entry: Entry | undefined;
  sends = 0;
  /** The index of the kind that it was last sent as. */
  kind = 0;
  /** When its last state was sent, and its last removal. Nothing from before that removal is a baseline. */
  shownTick = 0;
  removedTick = 0;
  /** The two newest versions that the player has acknowledged, each with its packet's tick and its number in `sends`. */
  base: Version | undefined;
  baseTick = 0;
  baseSend = 0;
  prior: Version | undefined;
  priorTick = 0;
  priorSend = 0;
  /** Kept by the queue that it waits in. */
  heapSlot = -1;
  queuedAt = 0;
  older: Ghost | undefined;
  newer: Ghost | undefined;

  constructor(holder: Holder) {
    this.holder = holder;
  }

  /** True while it waits to be used for another entity. */
  get spare(): boolean {
    return this.replica === undefined;
  }

  get sentTick(): number {
    return Math.max(this.shownTick, this.removedTick);
  }

  /** True if the player has acknowledged just what it should have. */
  get confirmed(): boolean {
    return this.wanted ? this.base === this.replica.version : !this.held;
  }

  owe(): void {
    if (!this.owed) this.holder.changed.push(this);
    this.owed = true;
  }

  watch(): void {
    if (!this.watched) this.holder.watched.push(this);
    this.watched = true;
  }

  acknowledge(version: Version, tick: number, send: number): void {
    if (tick <= this.removedTick || tick <= this.baseTick) return;
    this.prior = this.base;
    this.priorTick = this.baseTick;
    this.priorSend = this.baseSend;
    this.base = version;
    this.baseTick = tick;
    this.baseSend = send;
  }

  dropBaselines(): void {
    this.base = this.prior = undefined;
    this.baseTick = this.priorTick = 0;
  }

  attach(replica: Replica): this {
    this.replica = replica;
    this.key = replica.key;
    replica.addGhost(this);
    return this;
  }

  /** Makes it spare. */
  detach(): void {
    this.replica.removeGhost(this);
    this.replica = undefined as never;
  }
}
