import type { Host } from "tautline/server";
import type { Protocol } from "../shared/protocol.ts";
import type { Match, User } from "./match.ts";

const MAX_LINE_LENGTH = 140;
/** Lines typed during an outage arrive together. This covers one every 1.5 s of the 30 s resume window. */
const BURST_LINES = 20;
const LINES_PER_SECOND = 1;

/** Answers every line once: the room gets it, or its author gets it back with the reason. */
export function serveChat(server: Host<Protocol, User, Match>): void {
  /** A token bucket for each player, which a change of room does not refill. */
  const buckets = new WeakMap<object, { lines: number; atMs: number }>();

  function spendLine(peer: object): boolean {
    const atMs = performance.now();
    const before = buckets.get(peer) ?? { lines: BURST_LINES, atMs };
    const lines = Math.min(BURST_LINES, before.lines + ((atMs - before.atMs) / 1000) * LINES_PER_SECOND);
    if (lines < 1) return false;
    buckets.set(peer, { lines: lines - 1, atMs });
    return true;
  }

  server.handle("say", (said, peer) => {
    const text = said.text.slice(0, MAX_LINE_LENGTH);
    const { room } = peer;
    if (room && spendLine(peer)) room.broadcast("chat", { from: room.state.scoreOf(peer), text });
    else peer.send("chat", { text: `Not sent (${room ? "too fast" : "not in a room"}): ${text}`, refused: true });
  });
}
