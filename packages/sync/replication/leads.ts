import type { SpawnIds } from "../prediction/spawn-ids.ts";

/** What a snapshot says of its player, as of its tick. */
export interface Lead extends SpawnIds {
  readonly tick: number;
  readonly selfId: number;
  readonly received: number;
  readonly applied: number;
}

/** A scene whose packets have begun to arrive. */
interface Parts extends Record<keyof Lead, number> {
  arrived: number;
  /** 0 until its last has arrived. */
  total: number;
}

/** The packets of this many ticks may be mixed up with each other. */
const OPEN_TICKS = 16;

const newParts = (): Parts => ({
  tick: 0,
  selfId: 0,
  received: 0,
  applied: 0,
  nextSpawnId: 0,
  spareSpawnId: 0,
  arrived: 0,
  total: 0,
});

function copyLead(target: Parts, source: Lead): void {
  target.tick = source.tick;
  target.selfId = source.selfId;
  target.received = source.received;
  target.applied = source.applied;
  target.nextSpawnId = source.nextSpawnId;
  target.spareSpawnId = source.spareSpawnId;
}

/** The newest lead, and the newest whose whole scene has arrived. The two objects are reused, and begin at tick 0. */
export class Leads {
  readonly #newest = newParts();
  readonly #whole = newParts();
  readonly #open = Array.from({ length: OPEN_TICKS }, newParts);

  get newest(): Lead {
    return this.#newest;
  }

  get whole(): Lead {
    return this.#whole;
  }

  /** Takes a packet, once. The first part of a scene always has the lead. */
  add(packet: Lead & { readonly leads: boolean; readonly part: number }): void {
    const { tick, leads, part } = packet;
    if (leads && tick > this.#newest.tick) copyLead(this.#newest, packet);
    const parts = this.#open[tick % OPEN_TICKS];
    if (part === 0 || tick <= this.#whole.tick || tick < parts.tick) return;
    if (tick > parts.tick) parts.arrived = parts.total = 0;
    parts.tick = tick;
    if (leads) copyLead(parts, packet);
    if (part & 1) parts.total = part >> 1;
    if (++parts.arrived === parts.total) copyLead(this.#whole, parts);
  }
}
