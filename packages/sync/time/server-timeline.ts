import { tickLengthMs } from "../schema/checks.ts";
import { CLOCK_SAMPLES } from "./clock.ts";
import { type InterpolatorOptions, Playout } from "./playout.ts";
import { RankedWindow, Slew } from "./slew.ts";

/** A server catches up on a stall of up to 250 ms. After a longer one its ticks stay behind for good. */
const SLIP_MS = 200;
/** Snapshots that are that late for this long, and at the usual pace, are not a queue that is draining. */
const SLIP_CONFIRMED_MS = 300;
const MAX_PACE = 1.25;
/** With no snapshot for this long the player and the clock stand still, rather than run on and be pulled back. */
export const MAX_SILENCE_MS = 1000;

/** The server's ticks as a client follows them. If they slip against its own time, it starts its clocks again. */
export class ServerTimeline {
  /** The server's present and the tick on screen, as of the last `read`. Neither goes back. */
  tick = 0;
  viewTick = 0;
  /** Counts the ticks that want an input. It steps back after a slip. */
  inputTick = 0;
  newestTick = 0;
  heardAtMs = -Infinity;
  /** How often its ticks have slipped. */
  slips = 0;
  playout: Playout;
  readonly #tickMs: number;
  readonly #options: InterpolatorOptions;
  /** The time of each recent tick less the time of its arrival. */
  #offsets = new RankedWindow(CLOCK_SAMPLES);
  #clock = new Slew();
  /** Leaves out the round trip, whose changes would speed the controls up and slow them down for nothing. */
  #inputClock = new Slew();
  #rttMs = 0;
  /** The usual time of arrival less the tick's own time. */
  #transitMs = Number.NaN;
  /** The first of a run of late snapshots. */
  #lateTick = 0;
  #lateAtMs = Number.NaN;

  constructor(hertz: number | undefined, options: InterpolatorOptions) {
    this.#tickMs = tickLengthMs(hertz);
    this.#options = options;
    this.playout = new Playout(this.#tickMs, options);
  }

  /** The time of a tick less the usual time of its arrival. */
  get arrivalOffsetMs(): number {
    return this.#inputClock.targetOffsetMs;
  }

  /** Something that the server sent at `tick` has arrived. Only the first of each tick counts. */
  sample(tick: number, arrivedAtMs: number, rttMs: number): void {
    if (tick <= this.newestTick) return;
    if (this.#hasSlipped(tick, arrivedAtMs)) {
      this.slips++;
      this.#offsets = new RankedWindow(CLOCK_SAMPLES);
      this.#clock = new Slew();
      this.#inputClock = new Slew();
      this.playout = new Playout(this.#tickMs, this.#options);
    }
    this.newestTick = tick;
    this.heardAtMs = arrivedAtMs;
    this.#rttMs = rttMs;
    this.#offsets.add(tick * this.#tickMs - arrivedAtMs);
    this.#inputClock.targetOffsetMs = this.#offsets.quantile(0.5);
    this.#clock.targetOffsetMs = this.#inputClock.targetOffsetMs + rttMs / 2;
    this.playout.add(tick, arrivedAtMs);
  }

  read(nowMs: number): void {
    const limit = this.newestTick + (this.#rttMs / 2 + MAX_SILENCE_MS) / this.#tickMs;
    this.tick = Math.max(this.tick, Math.min((this.#clock.read(nowMs) || 0) / this.#tickMs, limit));
    this.viewTick = Math.max(this.viewTick, this.playout.read(nowMs));
    this.inputTick = (this.#inputClock.read(nowMs) || 0) / this.#tickMs;
  }

  #hasSlipped(tick: number, arrivedAtMs: number): boolean {
    const transitMs = arrivedAtMs - tick * this.#tickMs;
    if (!(transitMs > this.#transitMs + SLIP_MS)) {
      this.#transitMs = Number.isNaN(this.#transitMs) ? transitMs : (15 * this.#transitMs + transitMs) / 16;
      this.#lateAtMs = Number.NaN;
      return false;
    }
    const spanMs = arrivedAtMs - this.#lateAtMs;
    if (spanMs < SLIP_CONFIRMED_MS) return false;
    const slipped = (tick - this.#lateTick) * this.#tickMs <= MAX_PACE * spanMs;
    if (slipped) this.#transitMs = transitMs;
    this.#lateTick = tick;
    this.#lateAtMs = slipped ? Number.NaN : arrivedAtMs;
    return slipped;
  }
}
