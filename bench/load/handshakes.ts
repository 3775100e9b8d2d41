import { setTimeout as sleep } from "node:timers/promises";
import { Child, nodeCommand } from "../harness/child.ts";
import { ms, table, verdict, whole } from "../report/format.ts";
import type { HandshakeCalls } from "./handshake-process.ts";

const LOGINS = 500;
const MAX_CPU_GAP_MS = 50;
const ROUNDS = 3;
/** How long those who came in by WebSocket get to move to WebRTC. */
const UPGRADE_SECONDS = 20;
const PENDING = 1000;
const MAX_KEPT_MB = 20;
/** The engine shrinks its heap only after some seconds of allocating little. */
const SETTLE_SECONDS = 15;

type Process = Child<HandshakeCalls>;

/** A new server, and its clients in another process. */
async function withServer<Result>(run: (server: Process, crowd: Process, port: number) => Promise<Result>) {
  const [node, ...rest] = nodeCommand(new URL("handshake-process.ts", import.meta.url));
  const command = [node, "--expose-gc", ...rest];
  const [server, crowd]: Process[] = [new Child(command), new Child(command)];
  try {
    return await run(server, crowd, await server.call("listen", undefined));
  } finally {
    server.kill();
    crowd.kill();
  }
}

async function runStorm(server: Process, crowd: Process, port: number) {
  await server.call("startMatch", undefined);
  await crowd.call("joinMatch", port);
  await sleep(2000);
  await server.call("readWorstGap", undefined);
  const startMs = performance.now();
  const admitted = await crowd.call("logIn", { port, count: LOGINS });
  const admittedMs = performance.now() - startMs;
  const onWebRtc = async (): Promise<number> => (await server.call("onWebRtc", undefined)) - 1;
  while ((await onWebRtc()) < admitted && performance.now() < startMs + 1000 * UPGRADE_SECONDS) await sleep(100);
  const times = { admittedMs, upgradedMs: performance.now() - startMs };
  return { admitted, upgraded: await onWebRtc(), ...times, ...(await server.call("readWorstGap", undefined)) };
}

/** Many logins at once, on a server that has just started, beside a match. */
export async function storm(): Promise<void> {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await withServer(runStorm));
  const head = ["got in", "after", "on WebRTC", "after", "most CPU between ticks", "longest gap"];
  const rows = rounds.map((round) => [
    whole(round.admitted),
    ms(round.admittedMs),
    whole(round.upgraded),
    ms(round.upgradedMs),
    ms(round.cpuMs),
    ms(round.wallMs),
  ]);
  console.log(`\nload-storm: ${LOGINS} logins at once beside a running match\n${table([head, ...rows], 0)}`);
  const worstMs = Math.max(...rounds.map(({ cpuMs }) => cpuMs));
  verdict(worstMs < MAX_CPU_GAP_MS, `under ${ms(MAX_CPU_GAP_MS)} of CPU between two ticks: ${ms(worstMs)}`);
  verdict(
    rounds.every(({ admitted }) => admitted === LOGINS),
    "all got in, in every round",
  );
}

/** What stays of many handshakes that were pending at once, and never finished. */
export function memory(): Promise<void> {
  return withServer(async (server, crowd, port) => {
    const rows: string[][] = [];
    const read = async (when: string, collects: boolean) => {
      const reading = await server.call("memory", collects);
      rows.push([when, whole(reading.handshakes), whole(reading.rss / 1e6)]);
      return reading;
    };
    await sleep(1000 * SETTLE_SECONDS);
    const before = await read("before, with the garbage collected", true);
    await crowd.call("abandon", { port, count: PENDING });
    const peak = await read("all pending", false);
    while ((await server.call("memory", false)).handshakes > 0) await sleep(250);
    await sleep(1000 * SETTLE_SECONDS);
    await read("all timed out", false);
    const after = await read("and the garbage collected", true);
    const title = `load-memory: ${whole(PENDING)} handshakes, abandoned in the middle`;
    console.log(`\n${title}\n${table([["when", "handshakes", "RSS MB"], ...rows], 1)}`);
    const keptMb = (after.rss - before.rss) / 1e6;
    verdict(peak.handshakes === PENDING && keptMb <= MAX_KEPT_MB, `back within ${MAX_KEPT_MB} MB: ${whole(keptMb)} MB`);
  });
}
