import { Packet } from "../../bytes/index.ts";
import { appendVarint } from "../schema/varint.ts";
import { CHANGE, DESPAWNED, HIDDEN, MAX_BASELINE_SENDS, MOVING, WHOLE } from "./format.ts";
import { Entry, type Ghost, type Replica, type Version } from "./replica.ts";
import { canFollow, hasSteps, maxBytesOf, writeChange, writeWhole } from "./state-coding.ts";

const FIRST_BYTES = 4096;
const MAX_VARINT_BYTES = 8;
/** By operation. They have no body. */
const REMOVALS = /* @__PURE__ */ [DESPAWNED, HIDDEN].map((operation) => Object.assign(new Entry(), { operation }));

/** Encodes the entries of a world's snapshots, each once for all the players who have the same baselines. */
export class EntryEncoder {
  /** Holds the bodies of this snapshot's entries. */
  store: Packet = new Packet(FIRST_BYTES);
  tick = 0;
  /** The first `count` are this snapshot's, and the rest wait to be reused. */
  readonly #entries: Entry[] = [];
  #count = 0;

  begin(tick: number): void {
    for (let index = 0; index < this.#count; index++) this.#entries[index].version = undefined;
    this.tick = tick;
    this.store.end = this.#count = 0;
  }

  /** The entry that a ghost needs now. It is valid until the next snapshot. */
  encode(ghost: Ghost): Entry {
    if (!ghost.wanted) return REMOVALS[ghost.removal];
    const { replica, sends } = ghost;
    const baseTick = sends - ghost.baseSend < MAX_BASELINE_SENDS ? ghost.baseTick : 0;
    const priorTick = sends - ghost.priorSend < MAX_BASELINE_SENDS ? ghost.priorTick : 0;
    const first = replica.encodedTick === this.tick ? replica.encoded : undefined;
    for (let entry = first; entry; entry = entry.next) {
      if (entry.offeredBaseTick === baseTick && entry.offeredPriorTick === priorTick) return entry;
    }
    this.#entries[this.#count] ??= new Entry();
    const entry = this.#entries[this.#count++];
    entry.offeredBaseTick = baseTick;
    entry.offeredPriorTick = priorTick;
    entry.next = first;
    replica.encoded = entry;
    replica.encodedTick = this.tick;
    this.#write(entry, replica, baseTick > 0 ? ghost.base : undefined, priorTick > 0 ? ghost.prior : undefined);
    return entry;
  }

  #write(entry: Entry, { version, schema }: Replica, newer: Version | undefined, older: Version | undefined): void {
    const { tick } = this;
    const { state, moving } = version;
    const base = newer && canFollow(state, newer.state) ? newer : undefined;
    const prior = base && older && hasSteps(schema, state) && canFollow(state, older.state) ? older : undefined;
    const baseTick = base ? entry.offeredBaseTick : 0;
    const priorTick = prior ? entry.offeredPriorTick : 0;
    const store = this.#reserve(MAX_VARINT_BYTES + maxBytesOf(state));
    entry.version = version;
    entry.kind = state.kind.index;
    entry.operation = (base ? CHANGE : WHOLE) + (moving ? MOVING : 0);
    entry.baseTick = baseTick;
    entry.priorTick = priorTick;
    entry.start = store.end;
    if (base) {
      if (!base.moving && moving) appendVarint(store, tick - version.restedAtTick);
      writeChange(store, schema, state, base.state, prior?.state, (tick - baseTick) / (baseTick - priorTick));
    } else writeWhole(store, schema, state);
    entry.size = store.end - entry.start;
  }

  #reserve(bytes: number): Packet {
    const { store } = this;
    if (store.room >= bytes) return store;
    this.store = new Packet(2 * (store.end + bytes));
    this.store.appendPacket(store, 0, store.end);
    return this.store;
  }
}
