import { emitSafely, Refusal } from "../../core/index.ts";
import type { ServerCounters } from "../server-counters.ts";
import type { HostPlatform, Logger } from "../settings.ts";
import { ErrorLog } from "./error-log.ts";

type About = { readonly id: string } | undefined;

/** Emits the game's events, and takes whatever the game's code throws to the server's `error` event or its log. */
export class Reporter {
  readonly log: ErrorLog;
  readonly #server: object;
  readonly #platform: HostPlatform;
  readonly #counters: ServerCounters;

  /** `server` is the emitter of the server's events. */
  constructor(server: object, platform: HostPlatform, logger: Logger, counters: ServerCounters) {
    this.log = new ErrorLog(logger, platform.runtime);
    this.#server = server;
    this.#platform = platform;
    this.#counters = counters;
  }

  readonly report = (error: unknown, peer?: About, token?: string): void => {
    const log = (failure: unknown): void =>
      this.log.add(token === undefined ? failure : this.#platform.withoutToken(failure, token), peer?.id);
    this.#counters.errors++;
    if (!emitSafely(this.#server, log, "error", error, peer)) log(error);
  };

  /** What a client may be told of an error. Any but a `Refusal` is reported, and becomes `internal-error` with `message`. */
  refusalFor(error: unknown, message: string, peer?: About, token?: string): Refusal {
    if (error instanceof Refusal) return error;
    this.report(error, peer, token);
    return new Refusal("internal-error", message);
  }

  /** Emits on the server, unless `emitter` is another. A listener's error is reported with `peer`. */
  emit(event: string, values: unknown[], peer?: About, emitter: object = this.#server): void {
    emitSafely(emitter, (error) => this.report(error, peer), event, ...values);
  }
}
