import { describe } from "../../bytes/index.ts";
import type { Cancel, Runtime } from "../../core/index.ts";
import type { Logger } from "../settings.ts";

const WINDOW_MS = 5000;
/** In one window, the log takes this many errors with the same text, this many of one player, and this many in all. */
const MAX_ALIKE = 5;
const MAX_PER_PEER = 20;
const MAX_IN_ALL = 100;

/** Passes errors to the logger, but not a flood of them. At the end of a window it says how many it left out. */
export class ErrorLog {
  readonly #logger: Logger;
  readonly #runtime: Runtime;
  /** How many were logged in this window, by text and by player id. */
  readonly #byText = new Map<string, number>();
  readonly #byPeer = new Map<string | undefined, number>();
  #logged = 0;
  #leftOut = 0;
  #lastLeftOut = "";
  #cancelTimer: Cancel | undefined;

  constructor(logger: Logger, runtime: Runtime) {
    this.#runtime = runtime;
    this.#logger = logger;
  }

  add(error: unknown, peerId: string | undefined): void {
    this.#cancelTimer ??= this.#runtime.setTimer(() => this.flush(), WINDOW_MS, true);
    const text = describe(error);
    const alike = this.#byText.get(text) ?? 0;
    const ofPeer = this.#byPeer.get(peerId) ?? 0;
    if (alike >= MAX_ALIKE || ofPeer >= MAX_PER_PEER || this.#logged >= MAX_IN_ALL) {
      this.#leftOut++;
      this.#lastLeftOut = peerId === undefined ? text : `${text} (peer ${peerId})`;
      return;
    }
    this.#byText.set(text, alike + 1);
    this.#byPeer.set(peerId, ofPeer + 1);
    this.#logged++;
    this.#logger.error(error);
  }

  /** Ends the window. */
  flush(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
    if (this.#leftOut > 0) {
      // The text may quote what a player sent, which must not start a line of the log.
      const last = this.#lastLeftOut.replace(/\p{Cc}+/gu, " ");
      this.#logger.warn(`Tautline: ${this.#leftOut} more errors were left out of the log. The last: ${last}`);
    }
    this.#byText.clear();
    this.#byPeer.clear();
    this.#logged = this.#leftOut = 0;
  }
}
