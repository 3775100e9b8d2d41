import { tickLengthMs } from "../schema/checks.ts";
import { RankedWindow, Slew } from "./slew.ts";

/** Two seconds at 60 Hz. Their median ignores a stall or a burst. */
export const CLOCK_SAMPLES = 120;

/** The server's time on the client. It is slewed, and never steps back. Server time is the tick times its length. */
export class ServerClock {
  readonly #tickMs: number;
  readonly #offsets = new RankedWindow(CLOCK_SAMPLES);
  readonly #slew = new Slew();

  /** `hertz` is the server's tick rate. Default: 60. */
  constructor(hertz?: number) {
    this.#tickMs = tickLengthMs(hertz);
  }

  /** A message that the server sent at `tick` arrived at `arrivedAtMs`, local time. */
  sample(tick: number, arrivedAtMs: number, rttMs: number): void {
    this.#offsets.add(tick * this.#tickMs + rttMs / 2 - arrivedAtMs);
    this.#slew.targetOffsetMs = this.#offsets.quantile(0.5);
  }

  /** Server time at the local time `nowMs`. 0 before the first sample. */
  timeMs(nowMs: number): number {
    return this.#slew.read(nowMs) || 0;
  }

  /** The same in ticks, with a fraction. */
  tick(nowMs: number): number {
    return this.timeMs(nowMs) / this.#tickMs;
  }
}
