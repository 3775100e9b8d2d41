import type { Cancel } from "../../core/index.ts";
import type { DispatchMode } from "../options.ts";
import type { Platform } from "../platform.ts";

/** A visible page that gets no animation frame for this long, such as a frame scrolled out of view, is served anyway. */
const WATCHDOG_MS = 1000;
const FALLBACK_FRAME_MS = 16;

/** Decides when the inbox is drained. */
export class DispatchLoop {
  /** A hidden tab has no animation frames and few timers, but still gets network events: those drive it. */
  hidden = false;
  readonly #mode: DispatchMode;
  readonly #platform: Pick<Platform, "runtime" | "hasFrames">;
  readonly #drain: (inFrame: boolean) => void;
  #running = false;
  #framed = false;
  #watchdog: Cancel | undefined;

  constructor(
    mode: DispatchMode,
    platform: Pick<Platform, "runtime" | "hasFrames">,
    drain: (inFrame: boolean) => void,
  ) {
    this.#platform = platform;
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
    this.#watchdog?.();
  }

  /** Messages wait in the inbox. */
  arrived(): void {
    if (!this.#running || this.#mode === "manual") return;
    if (this.#mode === "immediate" || this.hidden) this.#drain(false);
    else if (this.#watchdog === undefined) {
      this.#framed = false;
      this.#watchdog = this.#platform.runtime.setTimer(this.#onWatchdog, WATCHDOG_MS);
    }
  }

  #requestFrame(): void {
    if (this.#platform.hasFrames()) requestAnimationFrame(this.#onFrame);
    else this.#platform.runtime.setTimer(this.#onFrame, FALLBACK_FRAME_MS);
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
