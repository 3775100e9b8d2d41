import type { DispatchMode } from "./options.ts";

/** A visible page that gets no animation frame for this long, such as a frame scrolled out of view, is pumped anyway. */
const WATCHDOG_MS = 1000;
const FALLBACK_FRAME_MS = 16;

/** Decides when the inbox is drained. */
export class Pump {
  /** A hidden tab has no animation frames and few timers, but still gets network events: those drive it. */
  hidden = false;
  readonly #mode: DispatchMode;
  readonly #drain: (inFrame: boolean) => void;
  #running = false;
  #framed = false;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(mode: DispatchMode, drain: (inFrame: boolean) => void) {
    this.#mode = mode;
    this.#drain = drain;
  }

  /** Asks for the first frame. Asking before the game does puts every later drain ahead of the game's own callback. */
  prepare(): void {
    if (this.#mode === "frame") this.#requestFrame();
  }

  start(): void {
    this.#running = true;
    this.arrived();
  }

  stop(): void {
    this.#running = false;
    this.#onFrame = () => {};
    clearTimeout(this.#watchdog);
  }

  /** Messages wait in the inbox. */
  arrived(): void {
    if (!this.#running || this.#mode === "manual") return;
    if (this.#mode === "immediate" || this.hidden) this.#drain(false);
    else if (this.#watchdog === undefined) {
      this.#framed = false;
      this.#watchdog = setTimeout(this.#onWatchdog, WATCHDOG_MS);
    }
  }

  #requestFrame(): void {
    if (typeof requestAnimationFrame === "function") requestAnimationFrame(this.#onFrame);
    else setTimeout(this.#onFrame, FALLBACK_FRAME_MS);
  }

  #onFrame = (): void => {
    this.#requestFrame();
    this.#framed = true;
    if (this.#running) this.#drain(true);
  };

  readonly #onWatchdog = (): void => {
    this.#watchdog = undefined;
    // The frames may have stopped since, with messages left over, so the watch goes on.
    if (this.#framed) this.arrived();
    else this.#drain(false);
  };
}
