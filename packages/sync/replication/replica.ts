import { FieldMemo } from "../schema/field-memo.ts";
import type { Schema, State } from "../schema/schema.ts";

/** An entity's state from one snapshot on. All players share it, for as long as it holds. */
export interface Version {
  readonly state: State;
  /** True if a blended field differs from the snapshot before. Such a version holds for one snapshot only. */
  readonly moving: boolean;
  /** The last snapshot at which it stood still, before its latest movement. */
  readonly restedAtTick: number;
}

/** What the server keeps of an entity, of `shared`, or of one player's `personal`. */
export class Replica {
  /** Names it on the wire. */
  readonly key: number;
  readonly schema: Schema<object>;
  entity: object;
  version: Version;
  /** Those of all players, and beside each its holder. A search of so few is faster than a map for each player. */
  readonly ghosts: Ghost[] = [];
  readonly holders: Ghost["holder"][] = [];
  /** True from an error until it can be encoded again, so that the error is reported once. */
  faulty = false;
  /** The first of the entries encoded for it at `encodedTick`. */
  encoded: Entry | undefined;
  encodedTick = 0;
  #memo: FieldMemo | undefined;
  #pose: number[] | undefined;

  /** `state` is the entity's. */
  constructor(key: number, schema: Schema<object>, entity: object, state: State) {
    this.key = key;
    this.schema = schema;
    this.entity = entity;
    this.version = { state, moving: false, restedAtTick: 0 };
  }

  /**
   * Takes the entity's state for a snapshot. If that throws, the last good one holds. Returns false if no property of
   * it can have changed.
   */
  capture(previousTick: number): boolean {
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
    return change !== "nothing";
  }

  /** As `capture`, given the entity's state. */
  advance(state: State, previousTick: number): void {
    const { version, schema, ghosts } = this;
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
    for (let index = 0; index < ghosts.length; index++) if (ghosts[index].wanted) ghosts[index].owe();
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

/** One player's copy of one entity, as far as the server knows of it. */
export class Ghost {
  readonly replica: Replica;
  readonly key: number;
  /** The player's set, whose `changed` lists the ghosts that have come to owe an entry. */
  readonly holder: { readonly ghosts: Ghost[]; readonly changed: Ghost[] };
  /** Its place in `replica.ghosts`, or -1 once it is gone from there, and its place in `holder.ghosts`. */
  slot: number;
  holderSlot: number;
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

  constructor(replica: Replica, holder: Ghost["holder"]) {
    this.replica = replica;
    this.key = replica.key;
    this.holder = holder;
    this.slot = replica.ghosts.push(this) - 1;
    this.holderSlot = holder.ghosts.push(this) - 1;
    replica.holders.push(holder);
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

  /** Takes it out of its replica and its holder. */
  detach(): void {
    const { replica, holder, slot, holderSlot } = this;
    if (slot < 0) return;
    removeAt(replica.holders, slot);
    const sibling = removeAt(replica.ghosts, slot);
    if (sibling) sibling.slot = slot;
    const neighbour = removeAt(holder.ghosts, holderSlot);
    if (neighbour) neighbour.holderSlot = holderSlot;
    this.slot = -1;
  }
}

/** Fills the gap with the last item, and returns that. Undefined if it was the last. */
function removeAt<Item>(items: Item[], index: number): Item | undefined {
  const last = items.pop() as Item;
  if (index === items.length) return undefined;
  items[index] = last;
  return last;
}
