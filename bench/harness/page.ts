// The browser's side of the benchmark.

import { CONTENDERS } from "../contenders/catalog.ts";
import { createEnds } from "./ends.ts";

const CLOCK_PINGS = 200;

/** How far the machine's monotonic clock is ahead of this page's, judged by the quickest of many loopback pings. */
async function measureClockOffsetMs(): Promise<number> {
  const socket = new WebSocket(`ws://${location.host}`);
  const next = <T extends "open" | "message">(type: T): Promise<WebSocketEventMap[T]> =>
    new Promise((resolve) => socket.addEventListener(type, resolve, { once: true }));
  await next("open");
  let best = { roundTripMs: Number.POSITIVE_INFINITY, offsetMs: 0 };
  for (let ping = 0; ping < CLOCK_PINGS; ping++) {
    const sentMs = performance.now();
    socket.send("");
    const { data } = await next("message");
    const roundTripMs = performance.now() - sentMs;
    if (roundTripMs < best.roundTripMs) best = { roundTripMs, offsetMs: Number(data) - sentMs - roundTripMs / 2 };
  }
  socket.close();
  return best.offsetMs;
}

const ends = measureClockOffsetMs().then((offsetMs) =>
  createEnds(
    "up",
    () => performance.now() + offsetMs,
    async ({ contender }) => {
      const url = `/${CONTENDERS[contender].module}.client.js`;
      return (await import(/* @vite-ignore */ url)).default;
    },
  ),
);
Object.assign(window, { ends });
