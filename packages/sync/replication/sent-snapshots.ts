import { RingQueue } from "../../bytes/index.ts";
import { trim } from "../schema/lists.ts";
import type { GhostSet } from "./ghost-set.ts";
import type { Ghost, Version } from "./replica.ts";

/** Packets that wait for an answer. Beyond these, or after this long, the oldest counts as lost. */
const MAX_PACKETS = 1024;
const MAX_WAIT_MS = 5000;
/** A packet is lost when one sent this much later has arrived. That leaves time for jitter. */
const REORDER_MS = 25;
/** Records kept for reuse. */
const MAX_SPARE = 8;
/** A link counts as lossy for this many packets after a loss. */
const LOSS_MEMORY = 200;

/** What one packet carried. It is reused, and only its first `count` entries mean anything. */
export class SnapshotPacket {
  sequence = 0;
  tick = 0;
  acknowledged = false;
  count = 0;
  /** For each entry its ghost, its version, and its number in the ghost's `sends`. */
  readonly #entries: (Ghost | Version | number | undefined)[] = [];

  reset(sequence: number, tick: number): this {
    trim(this.#entries, 3 * this.count);
    this.sequence = sequence;
    this.tick = tick;
    this.acknowledged = false;
    this.count = 0;
    return this;
  }

  ghostAt(index: number): Ghost {
    return this.#entries[3 * index] as Ghost;
  }

  /** Undefined for a removal. */
  versionAt(index: number): Version | undefined {
    return this.#entries[3 * index + 1] as Version | undefined;
  }

  sendAt(index: number): number {
    return this.#entries[3 * index + 2] as number;
  }

  add(ghost: Ghost, version: Version | undefined): void {
    const at = 3 * this.count++;
    this.#entries[at] = ghost;
    this.#entries[at + 1] = version;
    this.#entries[at + 2] = ++ghost.sends;
    ghost.held = true;
    if (version) ghost.shownTick = this.tick;
    else {
      ghost.removedTick = this.tick;
      ghost.dropBaselines();
    }
  }
}

/** One player's packets in flight. An acknowledgement makes baselines of their entries, and a loss sends them again. */
export class SentSnapshots {
  readonly #ghosts: GhostSet;
  readonly #tickMs: number;
  readonly #packets = new RingQueue<SnapshotPacket>(MAX_PACKETS);
  readonly #spare: SnapshotPacket[] = [];
  #nextSequence = 1;
  #lostSequence = -Infinity;
  /** The tick of the newest packet that has arrived. */
  #arrivedTick = 0;

  constructor(ghosts: GhostSet, tickMs: number) {
    this.#ghosts = ghosts;
    this.#tickMs = tickMs;
  }

  get lossy(): boolean {
    return this.#nextSequence - this.#lostSequence < LOSS_MEMORY;
  }

  /** The record of the next packet. */
  begin(tick: number): SnapshotPacket {
    if (this.#packets.full) this.#retire();
    const packet = (this.#spare.pop() ?? new SnapshotPacket()).reset(this.#nextSequence++, tick);
    this.#packets.push(packet);
    return packet;
  }

  /** Takes the newest sequence that has arrived, and a bitmap of those before it. False if no such packet was sent. */
  acknowledge(newest: number, bytes: Uint8Array, start: number, end: number): boolean {
    if (newest >= this.#nextSequence) return false;
    const first = this.#nextSequence - this.#packets.length;
    for (let sequence = Math.max(first, newest - 8 * (end - start)); sequence <= newest; sequence++) {
      const bit = newest - sequence - 1;
      if (bit < 0 || bytes[start + (bit >> 3)] & (1 << (bit & 7))) this.#arrive(this.#packets.at(sequence - first));
    }
    return true;
  }

  /** Settles the packets that have arrived or will not. */
  review(tick: number): void {
    const lostTick = Math.max(this.#arrivedTick - REORDER_MS / this.#tickMs, tick - MAX_WAIT_MS / this.#tickMs);
    for (let packet = this.#packets.at(0); packet; packet = this.#packets.at(0)) {
      if (!packet.acknowledged && packet.tick > lostTick) return;
      this.#retire();
    }
  }

  /** Visits the ghosts whose last entry is in the newest snapshot and unanswered, until `visit` returns false. */
  eachUnanswered(visit: (ghost: Ghost) => boolean): void {
    const packets = this.#packets;
    const tick = packets.at(packets.length - 1)?.tick;
    for (
      let index = packets.length - 1, packet = packets.at(index);
      packet?.tick === tick && packet;
      packet = packets.at(--index)
    ) {
      for (let at = 0; at < packet.count; at++) {
        const ghost = packet.ghostAt(at);
        if (!ghost.confirmed && !visit(ghost)) return;
      }
    }
  }

  #arrive(packet: SnapshotPacket | undefined): void {
    if (!packet || packet.acknowledged) return;
    packet.acknowledged = true;
    this.#arrivedTick = Math.max(this.#arrivedTick, packet.tick);
    for (let at = 0; at < packet.count; at++) {
      const ghost = packet.ghostAt(at);
      const version = packet.versionAt(at);
      if (version) ghost.acknowledge(version, packet.tick, packet.sendAt(at));
      else if (!ghost.wanted && ghost.shownTick < packet.tick) this.#ghosts.forget(ghost);
    }
  }

  #retire(): void {
    const packet = this.#packets.shift() as SnapshotPacket;
    if (!packet.acknowledged) this.#lostSequence = packet.sequence;
    for (let at = 0; !packet.acknowledged && at < packet.count; at++) {
      const ghost = packet.ghostAt(at);
      if (ghost.sentTick === packet.tick && !ghost.confirmed) ghost.owe();
    }
    if (this.#spare.length < MAX_SPARE) this.#spare.push(packet);
  }
}
