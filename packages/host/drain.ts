import { badOption, checkInteger, MAX_TIMER_MS } from "../bytes/index.ts";
import type { CloseReason } from "../core/index.ts";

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

export function checkDrain(options: DrainOptions, usesRooms: boolean): Required<Omit<DrainOptions, "reason">> {
  if (typeof options !== "object" || !options) throw badOption("The options of drain()", "like { timeoutMs }", options);
  const { timeoutMs = 600_000, until = usesRooms ? "rooms" : "peers" } = options;
  if (until !== "rooms" && until !== "peers") throw badOption("until", '"rooms" or "peers"', until);
  return { timeoutMs: checkInteger("timeoutMs", timeoutMs, 0, MAX_TIMER_MS), until };
}
