import { badOption } from "../bytes/index.ts";
import type { Conditions } from "./conditions.ts";
import { Impairment, NEVER, type WayStats } from "./impairment.ts";
import { drawSeed } from "./random.ts";

/** The time, real or virtual, that a link runs on. */
export interface LinkClock {
  readonly nowMs: number;
  at<T>(timeMs: number, action: (argument: T) => void, argument: T): void;
}

/** One direction of a virtual link. Flows that share it share its rate limit and its fades. */
export interface Way {
  readonly stats: WayStats;
  /** Copies `bytes` and, unless they are lost, hands the copy to `deliver` when it arrives. The receiver may keep it. */
  send(bytes: Uint8Array, deliver: (bytes: Uint8Array) => void, overheadBytes?: number): void;
  /** @internal The same for a piece of a byte stream, which is never lost or reordered. A blackout holds it back. */
  stream(bytes: Uint8Array, deliver: (bytes: Uint8Array) => void): void;
  /** Changes the given conditions and keeps the rest. */
  set(conditions: Conditions): void;
}

export interface VirtualLink {
  /** From the client to the server. */
  readonly up: Way;
  /** From the server to the client. */
  readonly down: Way;
  /** Changes the given conditions in both directions and keeps the rest. */
  set(conditions: Conditions): void;
  /** Loses everything sent in the `forMs` after the network's clock reads `fromMs`. Blackouts may overlap. */
  blackout(span: { fromMs: number; forMs: number }): void;
}

/** Copies are cut from shared slabs, because a buffer of its own would cost more than the rest of a packet's trip. */
const SLAB_BYTES = 32 * 1024;

let slab = new Uint8Array(0);
let slabUsed = 0;

/** Each direction draws a seed from `random`. */
export function createLink(clock: LinkClock, random: () => number, conditions: Conditions): VirtualLink {
  const [up, down] = [0, 1].map(() => createWay(clock, new Impairment(drawSeed(random), conditions, clock.nowMs)));
  const set = (changes: Conditions): void => {
    up.set(changes);
    down.set(changes);
  };
  let blackouts = 0;
  const count = (change: number): void => {
    blackouts += change;
    set({ blackout: blackouts > 0 });
  };
  return {
    up,
    down,
    set,
    blackout: ({ fromMs, forMs }) => {
      if (!(forMs >= 0)) throw badOption("forMs", "a number, 0 or more", forMs);
      if (!(fromMs > -Infinity)) throw badOption("fromMs", "a time in milliseconds", fromMs);
      if (fromMs <= clock.nowMs) count(1);
      else if (fromMs !== NEVER) clock.at(fromMs, count, 1);
      if (fromMs + forMs !== NEVER) clock.at(Math.max(clock.nowMs, fromMs + forMs), count, -1);
    },
  };
}

function createWay(clock: LinkClock, impairment: Impairment): Way {
  /** What streams have sent during the present blackout. Their send windows bound it. */
  const held: Parameters<Way["stream"]>[] = [];
  const stream: Way["stream"] = (bytes, deliver) => {
    if (impairment.conditions.blackout) held.push([copy(bytes), deliver]);
    else clock.at(impairment.admitStream(bytes.length, clock.nowMs), deliver, copy(bytes));
  };
  return {
    stats: impairment.stats,
    stream,
    set: (changes) => {
      impairment.set(changes, clock.nowMs);
      if (!impairment.conditions.blackout) for (const piece of held.splice(0)) stream(...piece);
    },
    send: (bytes, deliver, overheadBytes) => {
      const arrivalMs = impairment.admit(bytes.length, clock.nowMs, overheadBytes);
      if (arrivalMs === NEVER) return;
      clock.at(arrivalMs, deliver, copy(bytes));
      const againMs = impairment.duplicateOf(arrivalMs);
      if (againMs !== NEVER) clock.at(againMs, deliver, copy(bytes));
    },
  };
}

function copy(bytes: Uint8Array): Uint8Array {
  if (slabUsed + bytes.length > slab.length) {
    slab = new Uint8Array(Math.max(SLAB_BYTES, bytes.length));
    slabUsed = 0;
  }
  slab.set(bytes, slabUsed);
  slabUsed += bytes.length;
  return slab.subarray(slabUsed - bytes.length, slabUsed);
}
