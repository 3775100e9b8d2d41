import { setTimeout as sleep } from "node:timers/promises";
import type { Transport } from "tautline";
import { Child, nodeCommand } from "../harness/child.ts";
import { ms, percent, table, verdict, whole } from "../report/format.ts";
import { percentile } from "../report/measure.ts";
import { CHANGES_PER_SECOND, type calls, QUEUED, ROOMS } from "./lobby-process.ts";

const WATCHERS = 1000;
const MAX_CORES = 0.2;
const MAX_GAP_MS = 33;

type Process = Child<typeof calls>;

const at = (values: number[], share: number): number => percentile(Float64Array.from(values).sort(), share);

/** A server, and so many clients in another process. */
async function withCrowd<Result>(
  count: number,
  transport: Transport,
  run: (server: Process, crowd: Process) => Promise<Result>,
): Promise<Result> {
  const command = nodeCommand(new URL("lobby-process.ts", import.meta.url));
  const [server, crowd]: Process[] = [new Child(command), new Child(command)];
  try {
    await crowd.call("connect", { url: await server.call("serve", undefined), count, transport });
    return await run(server, crowd);
  } finally {
    server.kill();
    crowd.kill();
  }
}

/** What the server does while `work` goes on. */
async function measure(server: Process, phase: string, work: () => Promise<unknown>) {
  await server.call("read", undefined);
  const startMs = performance.now();
  await work();
  const { cores, gapsMs } = await server.call("read", undefined);
  const [tookMs, worstMs] = [performance.now() - startMs, at(gapsMs, 1)];
  return { cores, worstMs, row: [phase, ms(tookMs), percent(cores), ms(at(gapsMs, 0.99)), ms(worstMs)] };
}

function print(title: string, phases: { row: string[] }[]): void {
  const head = ["phase", "took", "CPU", "tick gap p99", "worst"];
  console.log(`\n${title}\n${table([head, ...phases.map(({ row }) => row)], 1)}`);
}

/** Many watchers of a long list that keeps changing. */
export async function lobby(seconds: number): Promise<void> {
  for (const transport of ["webrtc", "websocket"] as const) {
    await withCrowd(WATCHERS, transport, async (server, crowd) => {
      await server.call("setRooms", ROOMS - 1);
      await sleep(2000);
      const idle = await measure(server, "connected and idle", () => sleep(2000 * seconds));
      const first = await measure(server, "all ask for the list at once", () => crowd.call("watch", undefined));
      await server.call("changeRooms", 3);
      await crowd.call("readAges", undefined);
      const busy = await measure(server, `${CHANGES_PER_SECOND} changes a second`, () =>
        server.call("changeRooms", 2 * seconds),
      );
      const agesMs = await crowd.call("readAges", undefined);
      print(`load-lobby: ${whole(WATCHERS)} watchers of ${whole(ROOMS)} rooms, on ${transport}`, [idle, first, busy]);
      console.log(
        `  A change reaches a watcher after ${ms(at(agesMs, 0.5))} at the median, and ${ms(at(agesMs, 1))} at most.`,
      );
      verdict(
        busy.cores < MAX_CORES && agesMs.length > 0,
        `under ${percent(MAX_CORES)} of a core: ${percent(busy.cores)}`,
      );
    });
  }
}

/** A queue that has grown long while the server had no space for a match, and then has. */
export async function queue(seconds: number): Promise<void> {
  await withCrowd(QUEUED, "websocket", async (server, crowd) => {
    await server.call("fillRooms", undefined);
    await sleep(2000);
    const idle = await measure(server, "connected and idle", () => sleep(1000 * seconds));
    const joining = await measure(server, "all join the queue", () => crowd.call("queue", undefined));
    await server.call("setRooms", 0);
    let seated = 0;
    const matching = await measure(server, "all are matched", async () => {
      seated = await crowd.call("awaitMatches", undefined);
    });
    print(`load-queue: ${whole(QUEUED)} players wait for duels, on websocket`, [idle, joining, matching]);
    const text = `${whole(seated)} are matched with no tick gap over ${ms(MAX_GAP_MS)}: ${ms(matching.worstMs)}`;
    verdict(seated === QUEUED && matching.worstMs <= MAX_GAP_MS, text);
  });
}
