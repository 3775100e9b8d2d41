import type { BufferPool, Packet } from "../../bytes/index.ts";
import { type ConnectionEvent, type ConnectionStats, encodeJson } from "../../core/index.ts";
import type { BarrierNews } from "../../transports/index.ts";
import type { EngineStatus, LinkNews } from "../session/engine.ts";

/** What the page posts first. The Worker answers with its `Clock`. */
export interface Setup {
  /** To the Worker and from it. Without them, batches are used. */
  readonly rings: [SharedArrayBuffer, SharedArrayBuffer] | undefined;
  /** True if the page wants waking for every message. */
  readonly immediate: boolean;
  /** A channel that is of no use but to see whether it can be transferred. */
  readonly probe: RTCDataChannel | undefined;
}

export interface Clock {
  readonly nowMs: number;
  readonly originMs: number;
}

/** A call on the Worker's engine or runner. One that is posted may overtake messages that wait for room. */
export interface Command {
  readonly method:
    | "start"
    | "addLink"
    | "dropLink"
    | "barrier"
    | "watchFlush"
    | "setFec"
    | "setHidden"
    | "close"
    | "end"
    | "grant"
    | "sync";
  readonly values: unknown[];
}

/**
 * What must keep its place among the messages travels with them, as a reliable message with this id, which the
 * reliable channels keep for their own use and never deliver.
 */
const SIGNAL_ID = 0xffff;
/** The lane of a signal in JSON: a `Note` from the Worker, or from the page a `Command` that must not overtake. */
export const NOTE_LANE = 0;
/** The lane of the Worker's frequent signal:  | backed up f64 | bytes taken f64 | each number of `ConnectionStats` f64 | */
export const REPORT_LANE = 1;
export const REPORT_HEADER_BYTES = 16;

export interface Note {
  readonly status: EngineStatus;
  /** It gives the numbers of later reports their names. */
  readonly stats: ConnectionStats | undefined;
  readonly event?: ConnectionEvent;
  readonly link?: [id: number, news: LinkNews];
  readonly barrier?: [id: number, news: BarrierNews];
  /** The answer to `sync`, and the last note: all that the Worker held at that time has gone before. */
  readonly synced?: boolean;
}

/** The Worker passes on this much in reliable messages before the page must grant more. */
export const CREDIT_BYTES = 1 << 20;
/** Added to a message's size, so that the credit also bounds their number, to 4,096. */
export const CREDIT_PER_MESSAGE_BYTES = 256;

export function isSignal(message: Packet): boolean {
  return message.id === SIGNAL_ID && message.lane <= REPORT_LANE;
}

export function acquireSignal(pool: BufferPool, lane: number, size: number): Packet {
  const signal = pool.acquire(size);
  signal.id = SIGNAL_ID;
  signal.lane = lane;
  signal.timeMs = performance.now();
  return signal;
}

export function encodeNote(pool: BufferPool, note: object): Packet {
  const json = encodeJson(note);
  const signal = acquireSignal(pool, NOTE_LANE, json.length);
  signal.append(json, 0, json.length);
  return signal;
}

/** Calls `visit` for each number in a `ConnectionStats`, always in the same order. */
export function eachNumber(stats: object, visit: (holder: Record<string, number>, name: string) => void): void {
  const holder = stats as Record<string, number>;
  for (const name in holder) {
    if (typeof holder[name] === "number") visit(holder, name);
    else if (typeof holder[name] === "object") eachNumber(holder[name], visit);
  }
}
