import { connect } from "tautline/client";
import { protocol } from "../protocol.ts";
import type { GameClient } from "../types.ts";

export interface Snapshot {
  readonly state: GameClient["state"] | "connecting";
  readonly taps: number;
  readonly problem?: string;
}

const CONNECTING: Snapshot = { state: "connecting", taps: 0 };

/** One connection, which is open for as long as any component is subscribed. */
export function createStore(url: string) {
  const listeners = new Set<() => void>();
  let snapshot = CONNECTING;
  let client: GameClient | undefined;
  let visit: AbortController | undefined;

  async function play(signal: AbortSignal): Promise<void> {
    const update = (change: Partial<Snapshot>): void => {
      if (signal.aborted) return;
      snapshot = { ...snapshot, ...change };
      for (const listener of listeners) listener();
    };
    try {
      const opened = await connect(url, { protocol, signal });
      if (signal.aborted) return await opened.close();
      client = opened;
      client.handle("score", ({ taps }) => update({ taps }));
      client.on("reconnecting", () => update({ state: "reconnecting" }));
      client.on("resumed", () => update({ state: "connected" }));
      client.on("close", ({ message }) => update({ state: "closed", problem: message }));
      await client.rooms.quickJoin();
      update({ state: "connected" });
    } catch (error) {
      update({ state: "closed", problem: (error as Error).message });
    }
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    if (listeners.size === 1) {
      visit = new AbortController();
      void play(visit.signal);
    }
    return () => {
      listeners.delete(listener);
      if (listeners.size > 0) return;
      // StrictMode subscribes, unsubscribes and subscribes again at once, while the first `connect` is under way.
      visit?.abort();
      void client?.close();
      client = undefined;
      snapshot = CONNECTING;
    };
  }

  return { subscribe, getSnapshot: () => snapshot, tap: () => client?.send("tap", null) };
}
