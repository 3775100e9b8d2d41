import { Packet } from "../../bytes/index.ts";
import { appendVarint } from "../schema/varint.ts";
import { CHANGE, MAX_BASELINE_SENDS, MOVING, WHOLE } from "./format.ts";
import type { Baseline, Ghost, Replica, Version } from "./replica.ts";
import { canFollow, hasSteps, maxBytesOf, writeChange, writeWhole } from "./state-coding.ts";

const FIRST_BYTES = 4096;
const MAX_VARINT_BYTES = 8;

/** Encodes the entries of a world's snapshots, each once for all the players who have the same baselines. */
export class EntryEncoder {
  /** The entry that `encode` last gave: its operation, its baselines' ticks or 0, and where its body is in `store`. */
  operation = 0;
  baseTick = 0;
  priorTick = 0;
  start = 0;
  end = 0;
  store: Packet = new Packet(FIRST_BYTES);
  tick = 0;

  begin(tick: number): void {
    this.tick = tick;
    this.store.end = 0;
  }

  /** Finds the entry that a ghost needs now, and returns the size of its body. */
  encode(ghost: Ghost): number {
    this.baseTick = this.priorTick = this.start = this.end = 0;
    if (!ghost.wanted) {
      this.operation = ghost.removal;
      return 0;
    }
    const { replica } = ghost;
    const { version, schema } = replica;
    const base = usable(ghost, ghost.base);
    const prior = base && hasSteps(schema, version.state) ? usable(ghost, ghost.prior) : undefined;
    this.operation = (base ? CHANGE : WHOLE) + (version.moving ? MOVING : 0);
    this.baseTick = base ? base.tick : 0;
    this.priorTick = prior ? prior.tick : 0;
    if (!this.#find(replica)) this.#write(replica, base?.version, prior?.version);
    return this.end - this.start;
  }

  #find(replica: Replica): boolean {
    replica.encoded ??= [];
    const { encoded } = replica;
    if (replica.encodedTick !== this.tick) replica.encodedCount = 0;
    replica.encodedTick = this.tick;
    for (let at = 0; at < replica.encodedCount; at += 4) {
      if (encoded[at] !== this.baseTick || encoded[at + 1] !== this.priorTick) continue;
      this.start = encoded[at + 2];
      this.end = encoded[at + 3];
      return true;
    }
    return false;
  }

  #write(replica: Replica, base: Version | undefined, prior: Version | undefined): void {
    const { version, schema } = replica;
    const { tick, baseTick, priorTick } = this;
    const store = this.#reserve(MAX_VARINT_BYTES + maxBytesOf(version.state));
    this.start = store.end;
    if (base) {
      if (!base.moving && version.moving) appendVarint(store, tick - version.restedAtTick);
      writeChange(store, schema, version.state, base.state, prior?.state, (tick - baseTick) / (baseTick - priorTick));
    } else writeWhole(store, schema, version.state);
    this.end = store.end;
    const encoded = replica.encoded as number[];
    encoded[replica.encodedCount++] = baseTick;
    encoded[replica.encodedCount++] = priorTick;
    encoded[replica.encodedCount++] = this.start;
    encoded[replica.encodedCount++] = this.end;
  }

  #reserve(bytes: number): Packet {
    const { store } = this;
    if (store.room >= bytes) return store;
    this.store = new Packet(2 * (store.end + bytes));
    this.store.appendPacket(store, 0, store.end);
    return this.store;
  }
}

function usable({ sends, replica }: Ghost, baseline: Baseline | undefined): Baseline | undefined {
  if (!baseline?.version || sends - baseline.send >= MAX_BASELINE_SENDS) return undefined;
  return canFollow(replica.version.state, baseline.version.state) ? baseline : undefined;
}
