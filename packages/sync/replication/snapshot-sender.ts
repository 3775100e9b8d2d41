import { Packet } from "../../bytes/index.ts";
import { SYNC_FORMAT } from "../../core/index.ts";
import type { SpawnIds } from "../prediction/spawn-ids.ts";
import { MAX_ENTITY_BYTES } from "../schema/transcoder.ts";
import { appendVarint } from "../schema/varint.ts";
import type { EntryEncoder } from "./entry-encoder.ts";
import { ENTRY_BYTES, EntryPicker, HEADER_BYTES } from "./entry-picker.ts";
import { CHANGE, FORMAT_2_BYTE, KEY_OF_ID, LEAD, MAX_PART, OPENING_ZEROS, REBASED_CHANGE, THINNED } from "./format.ts";
import type { GhostSet } from "./ghost-set.ts";
import type { KindCounters } from "./kind-counters.ts";
import { MAX_PACKET_BYTES, type Outlet } from "./outlet.ts";
import type { Entry, Ghost } from "./replica.ts";
import { SentSnapshots, type SnapshotPacket } from "./sent-snapshots.ts";

/** What the senders of a world share. */
export interface SenderContext {
  readonly entries: EntryEncoder;
  readonly tickMs: number;
  readonly fingerprint: number;
  readonly counters: KindCounters;
  /** True in a world with a scene or spawns. */
  readonly ahead: boolean;
}

/** How far a player's inputs have come. */
interface InputProgress {
  readonly received: number;
  readonly applied: number;
}

/** A player who has not answered for this long gets one small packet for each snapshot, at most. */
const SILENCE_MS = 5000;
const SILENT_BYTES = 900;
/** Packets say that the world is thinned for this long after it last was. */
const THINNED_MS = 1000;
/** This many packets of a snapshot have the lead, so that one loss does not hold up the player's own entity. */
const LEADS = 2;
const MAX_REPEATED_OWN_BYTES = 128;
const MAX_INSERTION_SORT = 64;

const output = /* @__PURE__ */ new Packet(MAX_PACKET_BYTES + 2 * MAX_ENTITY_BYTES);

/** One epoch of one player's snapshots. */
export class SnapshotSender {
  readonly epoch: number;
  /** True once the player has answered in this format. */
  answered = false;
  /** True while nothing follows the world there. The player then gets only packets with no entry, which a new view can answer. */
  stopped = false;
  readonly #context: SenderContext;
  readonly #outlet: Outlet;
  readonly #picker: EntryPicker;
  readonly #sent: SentSnapshots;
  readonly #spawnIds: SpawnIds | undefined;
  #silentSinceTick = Number.NaN;
  #thinnedTick = -Infinity;
  /** In the packet being written: the key after the last, and the baselines of the last change. */
  #nextKey = 0;
  #baseTick = 0;
  #priorTick = 0;

  constructor(
    epoch: number,
    context: SenderContext,
    outlet: Outlet,
    ghosts: GhostSet,
    costOf: (ghost: Ghost) => number,
    spawnIds: SpawnIds | undefined,
  ) {
    this.#spawnIds = spawnIds;
    this.epoch = epoch;
    this.#context = context;
    this.#outlet = outlet;
    this.#picker = new EntryPicker(ghosts, context.entries, context.tickMs, costOf);
    this.#sent = new SentSnapshots(ghosts, context.tickMs);
  }

  /** Takes an answer's newest sequence and bitmap. False if it is of packets that were never sent. */
  acknowledge(newest: number, bytes: Uint8Array, start: number, end: number): boolean {
    if (!this.#sent.acknowledge(newest, bytes, start, end)) return false;
    this.answered = true;
    this.#silentSinceTick = Number.NaN;
    return true;
  }

  /** Sends the present snapshot. `first` are the ghosts of `shared` and `personal`. */
  send(own: Ghost | undefined, first: readonly Ghost[], inputs: InputProgress): void {
    const { entries, tickMs, ahead } = this.#context;
    const { tick } = entries;
    const picker = this.#picker;
    const outlet = this.#outlet;
    picker.clear();
    this.#sent.review(tick);
    this.#silentSinceTick ||= tick;
    let allowance = outlet.open();
    const silent = (tick - this.#silentSinceTick) * tickMs > SILENCE_MS;
    if (silent) allowance = Math.min(allowance, SILENT_BYTES);
    if (allowance === 0 || this.stopped) {
      picker.defer();
      if (allowance === 0) return;
      outlet.plan(HEADER_BYTES, false);
    } else {
      // A last packet that is nearly empty would cost a datagram's headers, and more is waiting anyway.
      const packets = picker.heldBack ? Math.floor(allowance / outlet.packetBytes) : 0;
      const sceneBytes = !ahead ? 0 : silent ? allowance : outlet.sceneBytes;
      picker.pick(packets > 0 ? packets * (outlet.packetBytes - 2 * HEADER_BYTES) : allowance, sceneBytes, own, first);
      const repaired = outlet.plan(picker.bytes, picker.heldBack);
      if (picker.heldBack) this.#thinnedTick = tick;
      else if (!repaired && this.#sent.lossy) this.#repeat(allowance);
    }

    const flags = (tick - this.#thinnedTick) * tickMs < THINNED_MS ? THINNED : 0;
    const hasOwn = own !== undefined && picker.count > 0 && picker.picked[0] === own;
    const leads = hasOwn && (own.entry as Entry).size > MAX_REPEATED_OWN_BYTES ? 1 : LEADS;
    // The packets of a scene hold nothing else, unless one is enough for all: the fewer they are, the more often all arrive.
    const sceneEnd = !picker.hasScene ? 0 : picker.bytes > outlet.packetBytes ? picker.sceneCount : picker.count;
    for (let index = 0, next = hasOwn ? 1 : 0; index === 0 || next < picker.count; index++) {
      const packet = this.#begin(index < leads ? flags + LEAD : flags);
      const partAt = output.end;
      const inScene = picker.hasScene && (index === 0 || next < sceneEnd);
      if (ahead) output.appendU8(0);
      if (index < leads) this.#writeLead(packet, own, hasOwn, inputs);
      next = this.#fill(packet, next, inScene && next < sceneEnd ? sceneEnd : picker.count);
      const part = 2 * (index + 1) + (next >= sceneEnd ? 1 : 0);
      if (inScene && part <= MAX_PART) output.bytes[partAt] = part;
      outlet.send(output.subarray());
    }
  }

  /** Tells the player that the world is no more. */
  end(): void {
    this.#outlet.sendLast(Uint8Array.of(FORMAT_2_BYTE + this.epoch, 0));
  }

  /** Repeats ride in the room that the last packet has left, so they cost no datagram. */
  #repeat(allowance: number): void {
    const room = this.#outlet.packetBytes - 4 * HEADER_BYTES;
    this.#picker.repeat(this.#sent, Math.min(allowance, Math.ceil(this.#picker.bytes / room) * room));
  }

  #begin(flags: number): SnapshotPacket {
    const packet = this.#sent.begin(this.#context.entries.tick);
    output.end = 0;
    if (!this.answered) {
      output.appendU8(this.epoch);
      for (let count = 0; count < OPENING_ZEROS; count++) output.appendU8(0);
      appendVarint(output, SYNC_FORMAT);
      appendVarint(output, this.#context.fingerprint);
    }
    output.appendU8(FORMAT_2_BYTE + this.epoch);
    appendVarint(output, packet.sequence * 4 + flags);
    appendVarint(output, packet.tick);
    this.#baseTick = this.#priorTick = 0;
    return packet;
  }

  #writeLead(packet: SnapshotPacket, own: Ghost | undefined, hasEntry: boolean, inputs: InputProgress): void {
    appendVarint(output, (own ? own.key - KEY_OF_ID : 0) * 2 + (hasEntry ? 1 : 0));
    appendVarint(output, inputs.received);
    appendVarint(output, inputs.received - inputs.applied);
    if (this.#context.ahead) {
      appendVarint(output, this.#spawnIds?.nextSpawnId ?? 0);
      appendVarint(output, this.#spawnIds?.spareSpawnId ?? 0);
    }
    if (!own || !hasEntry) return;
    this.#nextKey = own.key;
    this.#write(packet, own);
  }

  /** Writes as many entries from `from` up to `end` as fit, and returns the place of the next. */
  #fill(packet: SnapshotPacket, from: number, end: number): number {
    const { picked, bytes } = this.#picker;
    let to = end;
    // The most urgent share a packet, and only within it are they put in order of key.
    if (bytes > this.#outlet.packetBytes) {
      let size = output.end;
      for (to = from; to < end && size < this.#outlet.packetBytes; to++)
        size += (picked[to].entry as Entry).size + ENTRY_BYTES;
    }
    sortByKey(picked, from, to);
    this.#nextKey = 0;
    let next = from;
    while (next < to && this.#write(packet, picked[next])) next++;
    return next;
  }

  /** False, with nothing written, if the packet is full. */
  #write(packet: SnapshotPacket, ghost: Ghost): boolean {
    const { entries, counters } = this.#context;
    const { tick } = entries;
    const { operation, baseTick, priorTick, size, kind, version, start: bodyStart } = ghost.entry as Entry;
    const rebased = baseTick > 0 && (baseTick !== this.#baseTick || priorTick !== this.#priorTick);
    const start = output.end;
    appendVarint(output, (ghost.key - this.#nextKey) * 8 + operation + (rebased ? REBASED_CHANGE - CHANGE : 0));
    if (rebased) {
      appendVarint(output, (tick - baseTick) * 2 + (priorTick > 0 ? 1 : 0));
      if (priorTick > 0) appendVarint(output, baseTick - priorTick);
    }
    if (output.end + size > this.#outlet.packetBytes && packet.count > 0) {
      output.end = start;
      return false;
    }
    output.appendPacket(entries.store, bodyStart, bodyStart + size);
    this.#nextKey = ghost.key + 1;
    if (rebased) {
      this.#baseTick = baseTick;
      this.#priorTick = priorTick;
    }
    packet.add(ghost, version);
    if (version) ghost.kind = kind;
    counters.add(ghost.key, ghost.kind, output.end - start);
    return true;
  }
}

/** A few are mostly in order already, and are sorted in place. */
function sortByKey(ghosts: Ghost[], from: number, to: number): void {
  if (to - from > MAX_INSERTION_SORT) {
    const sorted = ghosts.slice(from, to).sort((a, b) => a.key - b.key);
    for (let index = 0; index < sorted.length; index++) ghosts[from + index] = sorted[index];
    return;
  }
  for (let next = from + 1; next < to; next++) {
    const ghost = ghosts[next];
    let at = next;
    for (; at > from && ghosts[at - 1].key > ghost.key; at--) ghosts[at] = ghosts[at - 1];
    if (at < next) ghosts[at] = ghost;
  }
}
