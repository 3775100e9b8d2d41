import type { SocketKind } from "../../packages/rtc/udp/bind.ts";
import { Child, nodeCommand } from "../harness/child.ts";
import { table, verdict, whole } from "../report/format.ts";
import { percentile } from "../report/measure.ts";
import type { DelayCalls, Plan } from "./delay-process.ts";
import { TARGET_PLAYERS } from "./game.ts";
import { pinning } from "./trial.ts";

const MAX_ADDED_MS = 1;
/** One-second runs before the measured one. Until the code is compiled, the compiler takes the core for milliseconds at a time. */
const WARM_UPS = 4;
/** A few pauses of either process are enough to move a p99, so the round with the median one is taken. */
const ROUNDS = 3;
const KINDS: SocketKind[] = ["dgram", "batched"];

type Process = Child<DelayCalls>;

const exact = (valueMs: number): string => `${valueMs.toFixed(2)} ms`;

/** How long datagrams take from one socket's `send` to the other's listener, in each direction. */
async function measure(kind: SocketKind, seconds: number) {
  const command = nodeCommand(new URL("delay-process.ts", import.meta.url));
  const pinned = pinning();
  const [server, players]: Process[] = [pinned.server, pinned.players].map((pin) => new Child([...pin, ...command]));
  const run = async (to: Process, port: number, play: (plan: Plan) => Promise<unknown>) => {
    for (let count = 0; count < WARM_UPS; count++) {
      await play({ port, players: TARGET_PLAYERS, seconds: 1 });
      await to.call("readAges", undefined);
    }
    await play({ port, players: TARGET_PLAYERS, seconds });
    const agesMs = Float64Array.from(await to.call("readAges", undefined)).sort();
    return { count: agesMs.length, p50: percentile(agesMs, 0.5), p99: percentile(agesMs, 0.99) };
  };
  try {
    await players.call("bind", "dgram");
    const up = await run(server, await server.call("bind", kind), (plan) => players.call("sendInputs", plan));
    const down = await run(players, await players.call("bindSink", undefined), (plan) =>
      Promise.all([players.call("takeSnapshots", plan), server.call("sendSnapshots", plan)]),
    );
    return { kind, up, down };
  } finally {
    server.kill();
    players.kill();
  }
}

/** What batching adds to the time that a datagram takes. */
export async function delay(seconds: number): Promise<void> {
  const rounds: Awaited<ReturnType<typeof measure>>[] = [];
  for (let round = 0; round < ROUNDS; round++) for (const kind of KINDS) rounds.push(await measure(kind, seconds));
  const directions = ["up", "down"] as const;
  const [plain, batched] = KINDS.map((kind) => {
    const [up, down] = directions.map((direction) => {
      const all = rounds.filter((round) => round.kind === kind).map((round) => round[direction]);
      return all.sort((a, b) => a.p99 - b.p99)[ROUNDS >> 1];
    });
    return { kind, up, down };
  });
  const rows = directions.flatMap((direction) =>
    [plain, batched].map(({ kind, [direction]: ages }) => [
      direction,
      kind,
      whole(ages.count),
      exact(ages.p50),
      exact(ages.p99),
    ]),
  );
  const head = ["direction", "server's socket", "datagrams", "p50", "p99"];
  console.log(
    `\nload-delay: the datagrams of ${TARGET_PLAYERS} players, median of ${ROUNDS}\n${table([head, ...rows], 2)}`,
  );
  const [upMs, downMs] = directions.map((direction) => Math.max(0, batched[direction].p99 - plain[direction].p99));
  const text = `batching adds at most ${MAX_ADDED_MS} ms at p99, both ways together: ${exact(upMs)} up and ${exact(downMs)} down`;
  verdict(upMs + downMs <= MAX_ADDED_MS, text);
}
