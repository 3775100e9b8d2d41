// Plain WebSocket players, paced as the load tester paces its own: <url> <players> <ramp> <duration> <play | idle>
import { setMaxListeners } from "node:events";
import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { every } from "../../packages/cli/loadtest/every.ts";
import { Bot, HERTZ } from "./game.ts";

const [url, players, ramp, duration, mode] = process.argv.slice(2);
const signal = AbortSignal.timeout(1000 * (Number(ramp) + Number(duration)));
setMaxListeners(0, signal);
let utilization = performance.eventLoopUtilization();
const finish = (): void =>
  void process.stdout.write(
    JSON.stringify({ testerBusy: performance.eventLoopUtilization(utilization).utilization }),
    () => process.exit(),
  );
signal.addEventListener("abort", finish);
process.on("SIGINT", finish);
// Node counts a wait that a signal cuts short as busy time, so no wait may be long.
setInterval(() => {}, 100);

const startMs = performance.now();
for (let index = 1; index <= Number(players); index++) {
  const bot = new Bot();
  const socket = new WebSocket(url, { perMessageDeflate: false });
  socket.on("message", (snapshot: Buffer) => bot.receive(snapshot));
  if (mode === "play") socket.on("open", () => every(HERTZ, () => socket.send(bot.nextInput()), signal));
  const waitMs = startMs + (1000 * Number(ramp) * index) / Number(players) - performance.now();
  if (waitMs > 0) await sleep(waitMs);
}
utilization = performance.eventLoopUtilization();
