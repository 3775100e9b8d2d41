import type { Fields } from "../schema/field-path.ts";
import { hasFixedFields, keepExtras } from "../schema/message-shape.ts";
import type { AnySync } from "../schema/rules.ts";
import type { EntityRecord, Moment } from "./entity-record.ts";

/** Taking moments off the front of a list costs the same for one as for several. */
const PRUNE_BATCH = 6;

/** The recent past of a world, for lag compensation. It keeps and visits only what has changed. */
export class Rewind {
  readonly #teleported: AnySync["teleported"];
  readonly #keepTicks: number;
  readonly #records: ReadonlyMap<number, EntityRecord>;
  /** Those that came, changed or went within the time kept. */
  readonly #recent = new Set<EntityRecord>();
  /** Made by the first `at`. Between calls it is right for every entity that is not recent. */
  #past: Map<number, object> | undefined;
  #firstTick = 0;
  #previousTick = 0;
  #tick = 0;

  constructor({ teleported }: AnySync, keepTicks: number, records: ReadonlyMap<number, EntityRecord>) {
    this.#teleported = teleported;
    this.#keepTicks = keepTicks;
    this.#records = records;
  }

  /** Starts a snapshot, and lets go of what is now too old. */
  begin(tick: number): void {
    this.#firstTick ||= tick;
    this.#previousTick = this.#tick;
    this.#tick = tick;
    const oldestTick = tick - this.#keepTicks;
    for (const record of this.#recent) {
      if (record.changedTick > oldestTick) continue;
      record.moments = record.moments?.slice(-1);
      this.#recent.delete(record);
      if (this.#past) this.#show(this.#past, record, tick);
    }
  }

  /** Takes an entity as it is in this snapshot. `sameExtras` is true if only fields of its message can have changed. */
  note(record: EntityRecord, sameExtras: boolean): void {
    const { entity, moments, isStatic } = record;
    const { state } = record.version;
    const last = moments?.[moments.length - 1];
    if (last?.state === state && (sameExtras || sameFields(entity as Fields, last.fields as Fields))) return;
    const fields = isStatic ? entity : last && sameExtras ? last.fields : { ...entity };
    const moment = {
      tick: this.#tick,
      fromTick: this.#previousTick,
      state,
      fields,
      entity: isStatic ? entity : undefined,
    };
    if (moments) moments.push(moment);
    else record.moments = [moment];
    const isLong = moments && moments.length > PRUNE_BATCH;
    if (isLong && moments[PRUNE_BATCH].tick <= this.#tick - this.#keepTicks) moments.splice(0, PRUNE_BATCH);
    record.changedTick = this.#tick;
    this.#recent.add(record);
  }

  /** An entity has been despawned since the last snapshot. */
  noteGone(record: EntityRecord, nextSnapshotTick: number): void {
    record.goneTick = record.changedTick = nextSnapshotTick;
    if (record.moments) this.#recent.add(record);
  }

  /** The world at a tick with a fraction, clamped to what is kept. The next call reuses the map and its objects. */
  at(wanted: number): ReadonlyMap<number, object> {
    const tick = Math.max(Math.min(wanted, this.#tick), this.#tick - this.#keepTicks, this.#firstTick);
    if (!this.#past) {
      this.#past = new Map();
      for (const record of this.#records.values()) this.#show(this.#past, record, tick);
    }
    for (const record of this.#recent) this.#show(this.#past, record, tick);
    return this.#past;
  }

  #show(past: Map<number, object>, record: EntityRecord, tick: number): void {
    const { moments, schema } = record;
    if (record.inScene) {
      past.set(record.id, record.entity);
      return;
    }
    if (!moments || tick < moments[0].tick || tick >= record.goneTick) {
      past.delete(record.id);
      return;
    }
    let index = moments.length - 1;
    while (moments[index].tick > tick) index--;
    const next: Moment | undefined = moments[index + 1];
    const from = entityOf(record, moments[index]);
    const to = next && tick > next.fromTick ? entityOf(record, next) : undefined;
    if (!to || !schema.sameKind(from, to) || this.#teleported?.(from, to)) {
      past.set(record.id, from);
      return;
    }
    const reusable = record.rewound && schema.sameKind(record.rewound, from) ? record.rewound : undefined;
    record.rewound = schema.blender.copy(reusable, from);
    schema.blender.blend(record.rewound, from, to, (tick - next.fromTick) / (next.tick - next.fromTick));
    past.set(record.id, record.rewound);
  }
}

function entityOf({ schema }: EntityRecord, moment: Moment): object {
  // `fields` shares its nested objects with the present, so what a list or a map has gained since is not an extra.
  moment.entity ??= keepExtras(schema.unpack(moment.state), moment.fields, hasFixedFields);
  return moment.entity;
}

function sameFields(entity: Fields, copy: Fields): boolean {
  let surplus = 0;
  for (const name in entity) {
    if (!Object.is(entity[name], copy[name])) return false;
    surplus--;
  }
  for (const _ in copy) surplus++;
  return surplus === 0;
}
