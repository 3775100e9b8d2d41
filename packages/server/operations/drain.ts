import { badOption, checkInteger, MAX_TIMER_MS } from "../../bytes/index.ts";
import type { CloseReason } from "../../core/index.ts";

export interface DrainOptions {
  /** After this long the server closes, finished or not. Default: 600,000. */
  readonly timeoutMs?: number;
  /**
   * What to wait for: that no room has a player, or that no peer is left. Default: `"rooms"` with `cluster` or once
   * there has been a room, and otherwise `"peers"`.
   */
  readonly until?: "rooms" | "peers";
  /** For the clients that are still there at the end, as in `close`. Default: the code `server-closed`. */
  readonly reason?: string | Partial<CloseReason>;
}

/** A drain lasts minutes, so looking this often costs nothing and delays the exit by nothing that matters. */
const LOOK_INTERVAL_MS = 100;

export function checkDrain(options: DrainOptions, usesRooms: boolean): Required<Omit<DrainOptions, "reason">> {
  if (typeof options !== "object" || !options) throw badOption("The options of drain()", "like { timeoutMs }", options);
  const { timeoutMs = 600_000, until = usesRooms ? "rooms" : "peers" } = options;
  if (until !== "rooms" && until !== "peers") throw badOption("until", '"rooms" or "peers"', until);
  return { timeoutMs: checkInteger("timeoutMs", timeoutMs, 0, MAX_TIMER_MS), until };
}

/** Resolves to true once `busy` is false, or to false when the time is up. */
export async function waitOut(busy: () => boolean, timeoutMs: number): Promise<boolean> {
  const endMs = performance.now() + timeoutMs;
  while (busy()) {
    const leftMs = endMs - performance.now();
    if (leftMs <= 0) return false;
    await new Promise((resolve) => setTimeout(resolve, Math.min(LOOK_INTERVAL_MS, leftMs)));
  }
  return true;
}
