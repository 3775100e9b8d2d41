import { Spot } from "../interest/grid.ts";
import { KEY_OF_ID } from "../replication/format.ts";
import { Replica } from "../replication/replica.ts";
import { FieldMemo } from "../schema/field-memo.ts";
import type { Schema, State } from "../schema/schema.ts";

/** An entity from one snapshot on, as `rewind` needs it. */
export interface Moment {
  readonly tick: number;
  /** The snapshot before, at which the moment before still held. */
  readonly fromTick: number;
  readonly state: State;
  /** A shallow copy of the entity, for the properties that are not in its message. */
  readonly fields: object;
  /** Made of the two when it is first asked for. */
  entity: object | undefined;
}

/** All that the server keeps of one entity. */
export class EntityRecord extends Replica {
  /** Undefined unless it is static. */
  frozenState: State | undefined;
  readonly spot: Spot<EntityRecord> = new Spot(this);
  /** The tick on its player's screen, as of the last input applied. Undefined if no player has moved it. */
  viewTick: number | undefined;
  /** Oldest first. */
  moments: Moment[] | undefined;
  /** The snapshot in which it last came, changed or went. */
  changedTick = 0;
  /** The first snapshot without it. */
  goneTick = Infinity;
  /** What `rewind` shows of it between two moments. */
  rewound: object | undefined;
  /** True while the world's scene includes it. */
  inScene = false;
  /** The entity after its last move or step. */
  #settled: FieldMemo | undefined;

  constructor(id: number, schema: Schema<object>, entity: object, state: State, isStatic: boolean) {
    super(id + KEY_OF_ID, schema, entity, state);
    this.frozenState = isStatic ? state : undefined;
  }

  get isStatic(): boolean {
    return this.frozenState !== undefined;
  }

  /** True once it has been despawned. */
  get isGone(): boolean {
    return this.goneTick !== Infinity;
  }

  get id(): number {
    return this.key - KEY_OF_ID;
  }

  /**
   * Makes the entity what a player would get of it, after a move or a step. If it cannot be encoded, the snapshot
   * reports that, unless the game has mended it by then.
   */
  settle(): void {
    const { entity, schema } = this;
    this.#settled ??= new FieldMemo();
    try {
      if (this.#settled.compare(entity) === "anything") this.#settled.note(entity, schema, schema.settle(entity).kind);
      else schema.round(entity);
    } catch {}
  }
}
