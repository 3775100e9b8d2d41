import { checkInteger, Packet, RingQueue, TautlineError } from "../../bytes/index.ts";
import { appendDelta, MAX_DELTA_EXCESS_BYTES, Slots } from "../replication/delta.ts";
import { MAX_ENTITY_BYTES, type StateCodec, Transcoder } from "../schema/transcoder.ts";
import { appendVarint, MAX_COUNT, MAX_U32 } from "../schema/varint.ts";
import {
  CHANGE,
  DESPAWN,
  ENTRY_BYTES,
  findFrame,
  KEPT_SNAPSHOTS,
  MAX_SNAPSHOT_BYTES,
  SPAWN,
} from "./snapshot-format.ts";

/** One entity as it was at some tick. Snapshots share it for as long as it does not change. */
interface Version {
  readonly id: number;
  readonly slots: Slots;
}

interface Frame {
  tick: number;
  /** By rising id. */
  readonly versions: Version[];
}

const HEADER_BYTES = 14;
/** A delta is abandoned once it passes the limit, which is checked after each entry. */
const OUTPUT_BYTES = HEADER_BYTES + MAX_SNAPSHOT_BYTES + ENTRY_BYTES + MAX_ENTITY_BYTES + MAX_DELTA_EXCESS_BYTES;
const output = /* @__PURE__ */ new Packet(OUTPUT_BYTES);
const NO_VERSIONS: readonly Version[] = [];

/** The server's end of snapshots. It encodes each entity once a tick, however many players there are. */
export class SnapshotEncoder<Entity extends object> {
  readonly #transcoder: Transcoder<Entity>;
  readonly #byId = new Map<number, Version>();
  readonly #world: Frame = { tick: 0, versions: [] };

  constructor(entity: StateCodec<Entity>) {
    this.#transcoder = new Transcoder("entity", entity);
  }

  /** Records the world. Ticks rise from 1; ids are whole numbers below 2^32. */
  capture(tick: number, entities: ReadonlyMap<number, Partial<Entity>>): void {
    const { versions } = this.#world;
    checkInteger("A snapshot's tick", tick, this.#world.tick + 1, MAX_COUNT);
    for (const { id } of versions) if (!entities.has(id)) this.#byId.delete(id);
    let count = 0;
    let sorted = true;
    for (const [id, entity] of entities) {
      let version = this.#byId.get(id);
      const bytes = this.#transcoder.encode(entity, version?.slots.bytes);
      if (bytes !== version?.slots.bytes) {
        version = { id: checkInteger("An entity's id", id, 0, MAX_U32), slots: new Slots(bytes) };
        this.#byId.set(id, version);
      }
      sorted &&= count === 0 || versions[count - 1].id < id;
      versions[count++] = version;
    }
    versions.length = count;
    if (!sorted) versions.sort((a, b) => a.id - b.id);
    this.#world.tick = tick;
  }

  /** Makes the stream of one player. */
  stream(): SnapshotStream {
    return new SnapshotStream(this.#world);
  }
}

/** What one player has been sent, and has acknowledged. */
export class SnapshotStream {
  readonly #world: Frame;
  readonly #sent = new RingQueue<Frame>(KEPT_SNAPSHOTS);
  #acknowledgedTick: number | undefined;

  /** @internal */
  constructor(world: Frame) {
    this.#world = world;
  }

  /** @internal True once `acknowledge` has been called. */
  get answered(): boolean {
    return this.#acknowledgedTick !== undefined;
  }

  /** Takes the `tick` of the player's decoder. Any number is safe: one that was not sent just gets a whole snapshot. */
  acknowledge(tick: number): void {
    this.#acknowledgedTick = tick;
  }

  /** The last capture, as a delta. Call it once for each. The bytes are valid until any stream encodes again. */
  encode(visible?: (id: number) => boolean): Uint8Array {
    const { tick } = this.#world;
    if (tick === (this.#sent.at(this.#sent.length - 1)?.tick ?? 0)) {
      throw new TautlineError("no-capture", "There is no new snapshot to encode: call capture() first");
    }
    const frame = (this.#sent.full && this.#sent.shift()) || { tick, versions: [] };
    let count = 0;
    let wholeBytes = 0;
    for (const version of this.#world.versions) {
      if (visible && !visible(version.id)) continue;
      frame.versions[count++] = version;
      wholeBytes += ENTRY_BYTES + version.slots.bytes.length;
    }
    if (wholeBytes > MAX_SNAPSHOT_BYTES) {
      const problem = `One player sees ${wholeBytes} B of entities, over ${MAX_SNAPSHOT_BYTES} B`;
      throw new TautlineError("message-too-large", `${problem}: show each player fewer, with \`visible\``);
    }
    frame.tick = tick;
    frame.versions.length = count;
    if (!write(frame, findFrame(this.#sent, this.#acknowledgedTick ?? 0))) write(frame, undefined);
    this.#sent.push(frame);
    return output.subarray();
  }
}

/** False if it does not fit. */
function write({ tick, versions }: Frame, base: Frame | undefined): boolean {
  const olds = base?.versions ?? NO_VERSIONS;
  output.end = 0;
  appendVarint(output, tick);
  appendVarint(output, base ? tick - base.tick : 0);
  let nextId = 0;
  for (let oldAt = 0, newAt = 0; oldAt < olds.length || newAt < versions.length; ) {
    const oldId = oldAt < olds.length ? olds[oldAt].id : Infinity;
    const newId = newAt < versions.length ? versions[newAt].id : Infinity;
    const old = oldId <= newId ? olds[oldAt++] : undefined;
    const next = newId <= oldId ? versions[newAt++] : undefined;
    if (old === next) continue;
    const id = Math.min(oldId, newId);
    appendVarint(output, (id - nextId) * 4 + (next ? (old ? CHANGE : SPAWN) : DESPAWN));
    nextId = id + 1;
    if (next && old) appendDelta(output, old.slots, next.slots);
    else if (next) {
      appendVarint(output, next.slots.bytes.length);
      output.append(next.slots.bytes, 0, next.slots.bytes.length);
    }
    if (output.end > HEADER_BYTES + MAX_SNAPSHOT_BYTES) return false;
  }
  return true;
}
