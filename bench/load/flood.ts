import { setTimeout as sleep } from "node:timers/promises";
import type { Transport } from "tautline";
import { connect } from "tautline/client";
import { Child, nodeCommand } from "../harness/child.ts";
import { ms, table, verdict, whole } from "../report/format.ts";
import { percentile } from "../report/measure.ts";
import { type calls, FLOOD_PER_SECOND, FLOODS, type FloodPlan, protocol } from "./flood-process.ts";
import { HERTZ } from "./game.ts";

/** No tick is missed: at p95 the time between two stays under twice the calm server's. */
const MAX_GAP_RATIO = 2;

const p95 = (values: number[]): number => percentile(Float64Array.from(values).sort(), 0.95);

/** One flood against a new server, while another player asks it something on every tick. */
async function runFlood(kind: FloodPlan["kind"], transport: Transport, seconds: number) {
  const command = nodeCommand(new URL("flood-process.ts", import.meta.url));
  const [server, flooder] = [new Child<typeof calls>(command), new Child<typeof calls>(command)];
  try {
    const url = await server.call("serve", undefined);
    const bystander = await connect(url, { protocol });
    await flooder.ready;
    await server.call("read", undefined);
    let flooding = true;
    const flood = flooder.call("flood", { url, kind, transport, seconds }).finally(() => (flooding = false));
    const repliesMs: number[] = [];
    while (flooding) {
      const askedAtMs = performance.now();
      await bystander.request("echo", new Uint8Array(8));
      repliesMs.push(performance.now() - askedAtMs);
      await sleep(1000 / HERTZ);
    }
    const { gapsMs, logged } = await server.call("read", undefined);
    await bystander.close();
    return { kind, transport, ...(await flood), gapMs: p95(gapsMs), replyMs: p95(repliesMs), logged };
  } finally {
    server.kill();
    flooder.kill();
  }
}

/** What one buggy client, within the default limits, does to a room that it is not in. */
export async function flood(seconds: number): Promise<void> {
  const results = [];
  for (const kind of Object.keys(FLOODS) as FloodPlan["kind"][]) {
    for (const transport of ["webrtc", "websocket"] as const) results.push(await runFlood(kind, transport, seconds));
  }
  const head = ["flood", "transport", "a second", "tick gap p95", "other's reply p95", "log entries", "flooder"];
  const rows = results.map(({ kind, transport, sent, gapMs, replyMs, logged, state }) => [
    kind,
    transport,
    kind === "nothing" ? "-" : whole(sent / seconds),
    ms(gapMs),
    ms(replyMs),
    whole(logged),
    state,
  ]);
  console.log(
    `\nload-flood: one client, up to ${whole(FLOOD_PER_SECOND)} times a second\n${table([head, ...rows], 2)}`,
  );
  const ratio = Math.max(...results.map(({ gapMs }) => gapMs)) / results[0].gapMs;
  verdict(
    ratio < MAX_GAP_RATIO,
    `the worst tick gap is under ${MAX_GAP_RATIO} times the calm one: ${ratio.toFixed(2)}`,
  );
}
