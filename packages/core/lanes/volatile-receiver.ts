import { diff16, type Packet } from "../../bytes/index.ts";
import { type ChunkReader, LATEST } from "./chunks.ts";
import { deliver, LATEST_LANE, type LaneContext, UNRELIABLE_LANE } from "./sink.ts";

/** Messages being put together at once. The oldest gives way. */
const MAX_ASSEMBLIES = 16;
/** Serial numbers come round again, so old fragments must not linger. */
const MAX_ASSEMBLY_MS = 2000;
/** Ids whose order is remembered. A peer that uses more has the rest dropped. */
const MAX_LATEST_IDS = 1024;

class Assembly {
  /** Kind and id; -1 when free. */
  key = -1;
  serial = 0;
  count = 0;
  arrived = 0;
  startedAtMs = -Infinity;
  readonly fragments: (Packet | undefined)[] = [];
}

/** Receives the `unreliable` and `latest` lanes: joins fragments, and keeps `latest` from going backwards. */
export class VolatileReceiver {
  readonly #context: LaneContext;
  readonly #assemblies: Assembly[] = [];
  readonly #newest = new Map<number, number>();

  constructor(context: LaneContext) {
    this.#context = context;
  }

  receive(chunk: ChunkReader, packet: Packet, nowMs: number): void {
    const { pool, sink, counters, maxIncomingBytes } = this.#context;
    const isLatest = chunk.kind === LATEST;
    if (isLatest) {
      const newest = this.#newest.get(chunk.key);
      if (newest === undefined ? this.#newest.size >= MAX_LATEST_IDS : diff16(chunk.serial, newest) <= 0) {
        counters.drops[newest === undefined ? "overflow" : "superseded"]++;
        return;
      }
    }
    const part = pool.copy(packet, chunk.start, chunk.end);
    const message = chunk.count === 1 ? part : this.#assemble(chunk, part, nowMs);
    if (!message) return;
    if (message.size > maxIncomingBytes) {
      pool.release(message);
      counters.drops.overflow++;
      return;
    }
    if (isLatest) this.#newest.set(chunk.key, chunk.serial);
    deliver(sink, message, chunk.key, isLatest ? LATEST_LANE : UNRELIABLE_LANE, nowMs);
  }

  clear(): void {
    for (const assembly of this.#assemblies) this.#free(assembly);
  }

  #assemble(chunk: ChunkReader, part: Packet, nowMs: number): Packet | undefined {
    const { pool, counters } = this.#context;
    const assembly = this.#find(chunk, nowMs);
    if (assembly.fragments[chunk.index]) {
      pool.release(part);
      counters.duplicates++;
      return undefined;
    }
    assembly.fragments[chunk.index] = part;
    if (++assembly.arrived < assembly.count) return undefined;
    let size = 0;
    for (let index = 0; index < assembly.count; index++) size += (assembly.fragments[index] as Packet).size;
    const message = pool.acquire(size);
    for (let index = 0; index < assembly.count; index++) {
      const fragment = assembly.fragments[index] as Packet;
      message.appendPacket(fragment, fragment.start, fragment.end);
    }
    this.#free(assembly);
    return message;
  }

  #find(chunk: ChunkReader, nowMs: number): Assembly {
    const key = (chunk.kind << 16) | chunk.key;
    let oldest: Assembly | undefined;
    for (let index = 0; index < this.#assemblies.length; index++) {
      const assembly = this.#assemblies[index];
      const same = assembly.key === key && assembly.serial === chunk.serial && assembly.count === chunk.count;
      if (same && nowMs - assembly.startedAtMs < MAX_ASSEMBLY_MS) return assembly;
      if (!oldest || assembly.startedAtMs < oldest.startedAtMs) oldest = assembly;
    }
    if (!oldest || (nowMs - oldest.startedAtMs < MAX_ASSEMBLY_MS && this.#assemblies.length < MAX_ASSEMBLIES)) {
      oldest = new Assembly();
      this.#assemblies.push(oldest);
    }
    if (oldest.key >= 0) this.#context.counters.drops.incomplete++;
    this.#free(oldest);
    oldest.key = key;
    oldest.serial = chunk.serial;
    oldest.count = chunk.count;
    oldest.startedAtMs = nowMs;
    while (oldest.fragments.length < chunk.count) oldest.fragments.push(undefined);
    return oldest;
  }

  #free(assembly: Assembly): void {
    for (let index = 0; index < assembly.count; index++) {
      const fragment = assembly.fragments[index];
      if (fragment) this.#context.pool.release(fragment);
      assembly.fragments[index] = undefined;
    }
    assembly.key = -1;
    assembly.count = assembly.arrived = 0;
    assembly.startedAtMs = -Infinity;
  }
}
