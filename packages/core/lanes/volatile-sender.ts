import { type Packet, RingQueue } from "../../bytes/index.ts";
import type { SentPacket } from "../path/payload-handler.ts";
import {
  appendChunkHeader,
  FRAGMENTED,
  LATEST,
  MAX_CHUNK_BYTES,
  MAX_CHUNK_HEADER_BYTES,
  UNRELIABLE,
} from "./chunks.ts";
import { type LaneContext, UNRELIABLE_LANE } from "./sink.ts";

/** An `unreliable` message is dropped after waiting this long for the budget, */
const MAX_WAIT_MS = 500;
/** or this long for a link that is down. */
const MAX_OUTAGE_WAIT_MS = 100;
const MAX_QUEUED = 4096;
const MAX_QUEUED_BYTES = 1 << 20;
const MESSAGE_WEIGHT_BYTES = 32;
/** Repair that comes later than this is of no use to a game. */
const REPAIR_LIFETIME_MS = 150;
/** Under this interval the next `latest` message arrives about as soon as repair would. */
const SUPERSEDED_WITHIN_MS = 25;

/** Has FEC cover all that is in the datagram so far. */
function protect(packet: Packet, sent: SentPacket, lifetimeMs: number): void {
  sent.protectedEnd = packet.end;
  sent.lifetimeMs = Math.max(sent.lifetimeMs, lifetimeMs);
}

/** Cuts messages that are sent only once into chunks. A message that has begun to leave is always finished. */
abstract class VolatileSender {
  protected readonly context: LaneContext;
  readonly #kind: number;
  /** The message that is leaving, with its serial in `order`. `start` moves on with each fragment. */
  protected current: Packet | undefined;

  constructor(context: LaneContext, kind: number) {
    this.context = context;
    this.#kind = kind;
  }

  /** Appends the next chunk of `message`, which is `current` or follows it. False if it does not fit under `limit`. */
  protected appendChunk(packet: Packet, limit: number, message: Packet): boolean {
    const size = Math.min(message.size, MAX_CHUNK_BYTES);
    if (packet.end + MAX_CHUNK_HEADER_BYTES + size > limit) return false;
    const fragmented = message.end > MAX_CHUNK_BYTES;
    appendChunkHeader(packet, this.#kind, fragmented ? FRAGMENTED : 0, size, message.id);
    if (fragmented || this.#kind === LATEST) packet.appendU16(message.order);
    if (fragmented) {
      packet.appendU8(message.start / MAX_CHUNK_BYTES);
      packet.appendU8(Math.ceil(message.end / MAX_CHUNK_BYTES));
    }
    packet.appendPacket(message, message.start, message.start + size);
    message.start += size;
    this.current = message;
    if (message.size === 0) this.dropCurrent();
    return true;
  }

  protected dropCurrent(): void {
    if (this.current) this.context.pool.release(this.current);
    this.current = undefined;
  }
}

/** The `unreliable` lane: first in, first out, and the oldest gives way. */
export class UnreliableSender extends VolatileSender {
  readonly #queue = new RingQueue<Packet>(MAX_QUEUED);
  #queuedBytes = 0;
  #serial = 0;

  constructor(context: LaneContext) {
    super(context, UNRELIABLE);
  }

  get isWaiting(): boolean {
    return this.#queue.length > 0 || this.current !== undefined;
  }

  /** What waits, with a charge for each message, so that back-pressure comes well before shedding does. */
  get weightBytes(): number {
    return this.#queuedBytes + this.#queue.length * MESSAGE_WEIGHT_BYTES;
  }

  write(lane: number, id: number, source: Packet, nowMs: number): void {
    while (this.#queue.full || this.#queuedBytes > MAX_QUEUED_BYTES) {
      this.context.pool.release(this.#shift());
      this.context.counters.drops.overflow++;
    }
    const message = this.context.pool.copy(source, source.start, source.end);
    message.id = id;
    message.lane = lane;
    message.timeMs = nowMs;
    if (message.size > MAX_CHUNK_BYTES) this.#serial = (this.#serial + 1) & 0xffff;
    message.order = this.#serial;
    this.#queue.push(message);
    this.#queuedBytes += message.size;
  }

  expire(nowMs: number, linkDown: boolean): void {
    if (!this.isWaiting) return;
    const sinceMs = nowMs - (linkDown ? MAX_OUTAGE_WAIT_MS : MAX_WAIT_MS);
    const { pool, counters } = this.context;
    if (linkDown && this.current && this.current.timeMs < sinceMs) {
      this.dropCurrent();
      counters.drops.expired++;
    }
    while (this.#queue.length > 0 && (this.#queue.at(0) as Packet).timeMs < sinceMs) {
      pool.release(this.#shift());
      counters.drops.expired++;
    }
  }

  fill(packet: Packet, limit: number, sent: SentPacket): void {
    while (this.isWaiting) {
      const queued = this.current === undefined;
      const message = this.current ?? (this.#queue.at(0) as Packet);
      const worthRepair = message.lane === UNRELIABLE_LANE;
      if (!this.appendChunk(packet, limit, message)) return;
      if (queued) this.#shift();
      if (worthRepair) protect(packet, sent, REPAIR_LIFETIME_MS);
    }
  }

  clear(): void {
    this.dropCurrent();
    while (this.#queue.length > 0) this.context.pool.release(this.#shift());
  }

  #shift(): Packet {
    const message = this.#queue.shift() as Packet;
    this.#queuedBytes -= message.end;
    return message;
  }
}

/** The state of one message id on the `latest` lane. */
class Slot {
  message: Packet | undefined;
  serial = 0;
  writtenAtMs = -Infinity;
  intervalMs = REPAIR_LIFETIME_MS + 0.5;
}

/** The `latest` lane: each id has one place in the queue, and a newer message takes it over. */
export class LatestSender extends VolatileSender {
  /** Bounded by the ids in the game's protocol. */
  readonly #slots = new Map<number, Slot>();
  readonly #queue = new RingQueue<Slot>(0x10000);
  #currentLifetimeMs = 0;

  constructor(context: LaneContext) {
    super(context, LATEST);
  }

  get isWaiting(): boolean {
    return this.#queue.length > 0 || this.current !== undefined;
  }

  write(id: number, source: Packet, nowMs: number): void {
    const { pool, counters } = this.context;
    let slot = this.#slots.get(id);
    if (!slot) {
      slot = new Slot();
      this.#slots.set(id, slot);
    }
    if (slot.message) {
      pool.release(slot.message);
      counters.drops.superseded++;
    } else {
      slot.serial = (slot.serial + 1) & 0xffff;
      this.#queue.push(slot);
    }
    const sinceMs = Math.min(nowMs - slot.writtenAtMs, REPAIR_LIFETIME_MS);
    if (sinceMs >= 1) slot.intervalMs += (sinceMs - slot.intervalMs) / 2;
    slot.writtenAtMs = nowMs;
    slot.message = pool.copy(source, source.start, source.end);
    slot.message.id = id;
    slot.message.order = slot.serial;
  }

  /** During an outage, drops a half-sent message that has a newer one waiting. Its other half would arrive stale. */
  abandonIfSuperseded(): void {
    if (!this.current || !this.#slots.get(this.current.id)?.message) return;
    this.dropCurrent();
    this.context.counters.drops.superseded++;
  }

  /** Appends chunks. With `onlyWorthRepair`, it stops at a message whose successor will be there before repair. */
  fill(packet: Packet, limit: number, sent: SentPacket, onlyWorthRepair: boolean): void {
    while (this.isWaiting) {
      const slot = this.current ? undefined : this.#queue.at(0);
      const message = (slot?.message ?? this.current) as Packet;
      if (slot) this.#currentLifetimeMs = Math.floor(slot.intervalMs * 0.8);
      const worthRepair = message.end > MAX_CHUNK_BYTES || (slot as Slot).intervalMs > SUPERSEDED_WITHIN_MS;
      if ((onlyWorthRepair && !worthRepair) || !this.appendChunk(packet, limit, message)) return;
      if (onlyWorthRepair) protect(packet, sent, this.#currentLifetimeMs);
      if (!slot) continue;
      slot.message = undefined;
      this.#queue.shift();
    }
  }

  clear(): void {
    this.dropCurrent();
    for (let slot = this.#queue.shift(); slot; slot = this.#queue.shift()) {
      this.context.pool.release(slot.message as Packet);
      slot.message = undefined;
    }
  }
}
