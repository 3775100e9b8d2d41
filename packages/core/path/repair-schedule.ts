import { badOption, checkInteger } from "../../bytes/index.ts";
import { MAX_SYMBOLS_PER_DATAGRAM, REPAIR_SPAN } from "../../fec/index.ts";
import type { LossEstimator } from "./loss.ts";

/**
 * How one end protects what it sends: sliding-window repair that follows measured loss, Reed-Solomon blocks of
 * `data` datagrams and `parity` more, or not at all. The two ends need not agree.
 */
export type FecOption = "adaptive" | "off" | { readonly data: number; readonly parity: number };

export function checkFec(fec: unknown = "adaptive"): FecOption {
  if (fec === "adaptive" || fec === "off") return fec;
  if (typeof fec !== "object" || fec === null) throw badOption("fec", '"adaptive", "off" or { data, parity }', fec);
  const given = fec as Record<string, unknown>;
  const data = checkInteger("fec.data", given.data, 1, REPAIR_SPAN - 1);
  return { data, parity: checkInteger("fec.parity", given.parity, 1, REPAIR_SPAN - data) };
}

/** Decides when repair symbols are sent, and how many. */
export interface RepairSchedule {
  /** True if every datagram is protected and repair is sent whatever the budget says. */
  readonly fixed: boolean;
  /** When a datagram of repair alone is next due. */
  readonly dueAtMs: number;
  /** How long after a source its repair is out; 0 if sources are not being protected. */
  graceMs(rttMs: number): number;
  /** A datagram has left, with a source of this size or with none. */
  sent(sourceBytes: number, lifetimeMs: number, nowMs: number): void;
  /** Nothing more waits to be sent for now. */
  idle(nowMs: number): void;
  /** Takes up to `room` symbols to piggyback on a datagram of data. */
  takePiggybacked(room: number): number;
  /** Takes the symbol that was due. Returns true if its sources need no more repair after it. */
  takeDue(nowMs: number): boolean;
  /** There turned out to be nothing to repair. */
  cancel(): void;
}

/** The chance of needing more repair than was sent, while later datagrams will bring more anyway. */
const STREAM_RISK = 0.003;
/** The same chance when no more data follows, so that the only other remedy is a resend. */
const TAIL_RISK = 0.001;
/** Repair waits for the next datagram only if that is expected this soon. */
const PIGGYBACK_INTERVAL_MS = 20;
/** Larger sources leave no room in the next datagram. */
const PIGGYBACK_BYTES = 480;
/** Piggybacked symbols are lost together, so a third helps less than a datagram of its own between two ticks. */
const MAX_PIGGYBACKED = 2;
const CHASE_MS = 3;
const MAX_ROUND = 12;
const MAX_OWED = 12;

/**
 * After each round of sources (a tick, usually) it owes as many symbols as make a lasting loss unlikely. They are
 * piggybacked on the next tick's datagram if that is near and has room, and otherwise follow in datagrams of their own.
 */
export class AdaptiveSchedule implements RepairSchedule {
  readonly fixed = false;
  dueAtMs = Infinity;
  readonly #loss: LossEstimator;
  #owed = 0;
  /** Further symbols that are owed if no data follows. */
  #owedAtTail = 0;
  #gapMs = 0;
  /** Until then, the next datagram of data is expected. */
  #piggybackUntilMs = -Infinity;
  #roundSources = 0;
  #roundBytes = 0;
  #roundLifetimeMs = 0;
  #lastRoundAtMs = -Infinity;
  #intervalMs = 2 * PIGGYBACK_INTERVAL_MS;

  constructor(loss: LossEstimator) {
    this.#loss = loss;
  }

  graceMs(): number {
    return this.#loss.planned > 0 ? 2 * PIGGYBACK_INTERVAL_MS : 0;
  }

  sent(sourceBytes: number, lifetimeMs: number, nowMs: number): void {
    if (sourceBytes === 0) return;
    this.#roundLifetimeMs = this.#roundSources++ === 0 ? lifetimeMs : Math.min(lifetimeMs, this.#roundLifetimeMs);
    this.#roundBytes += sourceBytes;
    if (this.#roundSources >= MAX_ROUND) this.idle(nowMs);
  }

  idle(nowMs: number): void {
    const sources = this.#roundSources;
    if (sources === 0) return;
    this.#intervalMs += (Math.min(nowMs - this.#lastRoundAtMs, 4 * PIGGYBACK_INTERVAL_MS) - this.#intervalMs) / 4;
    this.#lastRoundAtMs = nowMs;
    const streaming = this.#intervalMs < PIGGYBACK_INTERVAL_MS && this.#roundLifetimeMs > 2 * PIGGYBACK_INTERVAL_MS;
    const loss = this.#loss;
    const symbols = symbolsFor(sources, loss, STREAM_RISK);
    this.#owed = Math.min(MAX_OWED, Math.min(this.#owed, symbols) + symbols);
    this.#owedAtTail =
      this.#roundLifetimeMs > PIGGYBACK_INTERVAL_MS ? symbolsFor(sources, loss, TAIL_RISK) - symbols : 0;
    // Parity for a tick of several datagrams leaves with it. After a lone one it is spread out, to outlast a fade.
    this.#gapMs = sources > 1 ? 0 : CHASE_MS * (this.#loss.bursty ? 3 : 1);
    const piggybacks = streaming && sources === 1 && this.#roundBytes <= PIGGYBACK_BYTES;
    this.#piggybackUntilMs = nowMs + (piggybacks ? this.#intervalMs + 2 * CHASE_MS : 0);
    if (symbols === 0) this.dueAtMs = Infinity;
    else if (!piggybacks) this.dueAtMs = nowMs + this.#gapMs;
    else this.dueAtMs = symbols > MAX_PIGGYBACKED ? nowMs + this.#intervalMs / 2 : this.#piggybackUntilMs;
    this.#roundSources = this.#roundBytes = 0;
  }

  takePiggybacked(room: number): number {
    const count = Math.min(room, this.#owed, MAX_SYMBOLS_PER_DATAGRAM);
    this.#owed -= count;
    return count;
  }

  takeDue(nowMs: number): boolean {
    if (this.#owed > 0) this.#owed--;
    else this.#owedAtTail--;
    this.#gapMs = Math.min(2 * this.#gapMs, 2 * PIGGYBACK_INTERVAL_MS);
    if (this.#owed > 0) this.dueAtMs = Math.max(nowMs + this.#gapMs, this.#piggybackUntilMs);
    else this.dueAtMs = this.#owedAtTail > 0 ? nowMs + Math.max(this.#gapMs, PIGGYBACK_INTERVAL_MS) : Infinity;
    return false;
  }

  cancel(): void {
    this.#owed = this.#owedAtTail = 0;
    this.dueAtMs = Infinity;
  }
}

/** The fewest symbols such that the chance of losing more than that many, of sources and symbols, is under `risk`. */
function symbolsFor(sources: number, { planned: loss }: LossEstimator, risk: number): number {
  if (loss === 0) return 0;
  // Negative binomial: the chance that exactly `symbols` are lost before `sources` have arrived.
  let term = (1 - loss) ** sources;
  let covered = term;
  let symbols = 0;
  do {
    term *= (loss * (sources + symbols)) / ++symbols;
    covered += term;
  } while (1 - covered > risk && symbols < sources + 3);
  return symbols;
}

/** A part-filled group is closed after half a round trip, within these, so that its parity beats a resend. */
const MIN_GROUP_MS = 10;
const MAX_GROUP_MS = 150;

/** Fixed groups: `parity` symbols after every `data` sources. A group closed early gets proportionally more. */
export class BlockSchedule implements RepairSchedule {
  readonly fixed = true;
  dueAtMs = Infinity;
  readonly #data: number;
  readonly #parity: number;
  #groupMs = MIN_GROUP_MS;
  #sources = 0;
  /** Datagrams since the group began, with the bare acknowledgements among them. */
  #span = 0;
  #paritySent = 0;

  constructor(data: number, parity: number) {
    this.#data = data;
    this.#parity = parity;
  }

  graceMs(rttMs: number): number {
    this.#groupMs = Math.round(Math.max(MIN_GROUP_MS, Math.min(MAX_GROUP_MS, rttMs / 2)));
    return this.#groupMs + CHASE_MS;
  }

  sent(sourceBytes: number, _lifetimeMs: number, nowMs: number): void {
    if (sourceBytes > 0 && this.#sources++ === 0) this.dueAtMs = nowMs + this.#groupMs;
    if (this.#sources === 0) return;
    if (++this.#span + this.#parity >= REPAIR_SPAN || this.#sources === this.#data) this.dueAtMs = nowMs;
  }

  idle(): void {}

  takePiggybacked(): number {
    return 0;
  }

  takeDue(): boolean {
    if (++this.#paritySent < this.#parity * Math.sqrt(this.#sources / this.#data)) return false;
    this.cancel();
    return true;
  }

  cancel(): void {
    this.#sources = this.#span = this.#paritySent = 0;
    this.dueAtMs = Infinity;
  }
}
