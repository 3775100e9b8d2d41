import { spawn, spawnSync } from "node:child_process";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Child, nodeCommand } from "../harness/child.ts";
import type { Kind, ServerCalls, Usage } from "./server-process.ts";

const JOINS_PER_SECOND = 150;
/** After the ramp, the longest wait for the last player. */
const JOIN_GRACE_SECONDS = 10;
/** Long enough for the hot path to be compiled. */
const WARM_UP_SECONDS = 3;
/** Idle players take longer to settle: their keep-alives slow down, and the garbage of their logins is collected. */
const IDLE_WARM_UP_SECONDS = 10;

export interface TrialPlan {
  kind: Kind;
  players: number;
  seconds: number;
  /** The server spends this much of each tick on a game's own logic. Default: 0. */
  workMs?: number;
  /** Nobody sends anything. */
  idle?: boolean;
}

export interface Trial extends TrialPlan, Usage {
  connected: number;
  /** The server's, with every player connected. */
  memory: { heap: number; rss: number };
  /** The share of the time that the players' process was busy. */
  testerBusy: number;
}

/**
 * Command prefixes that keep the server and its players on different cores, where Linux allows. Left alone, the kernel
 * moves a process to the core that woke it, which real players cannot make it do.
 */
export function pinning(): Record<"server" | "players", string[]> {
  const { stdout } = spawnSync("taskset", ["-cp", String(process.pid)], { encoding: "utf8" });
  const cores = stdout?.split(":")[1]?.match(/\d+/g) ?? [];
  const on = (core: string): string[] => (cores.length < 2 ? [] : ["taskset", "-c", core]);
  return { server: on(cores[0] as string), players: on(cores[cores.length - 1]) };
}

const beside = (path: string): URL => new URL(path, import.meta.url);

function playersCommand({ kind, players, idle }: TrialPlan, port: number, ramp: number, duration: number): string[] {
  const url = `ws://127.0.0.1:${port}`;
  if (kind === "ws") {
    return [
      ...nodeCommand(beside("ws-players.ts")),
      url,
      `${players}`,
      `${ramp}`,
      `${duration}`,
      idle ? "idle" : "play",
    ];
  }
  const flags = `--players ${players} --ramp ${ramp} --duration ${duration} --json --quiet`.split(" ");
  if (!idle) flags.push("--script", fileURLToPath(beside("tautline-player.ts")));
  return [...nodeCommand(beside("../../packages/cli/main.ts")), "loadtest", url, ...flags];
}

/** Measures a new server in a process of its own, with its players in another. */
export async function runTrial(plan: TrialPlan): Promise<Trial> {
  const { kind, players, seconds, idle, workMs = 0 } = plan;
  const [node, ...rest] = nodeCommand(beside("server-process.ts"));
  const pinned = pinning();
  const server = new Child<ServerCalls>([...pinned.server, node, "--expose-gc", ...rest]);
  const ramp = Math.ceil(players / JOINS_PER_SECOND);
  const warmUpSeconds = idle ? IDLE_WARM_UP_SECONDS : WARM_UP_SECONDS;
  const port = await server.call("listen", kind);
  const duration = 2 * JOIN_GRACE_SECONDS + warmUpSeconds + seconds;
  const [command, ...args] = [...pinned.players, ...playersCommand(plan, port, ramp, duration)];
  const tester = spawn(command, args, { stdio: ["ignore", "pipe", "inherit"] });
  const printed = text(tester.stdout);
  try {
    if (!idle) await server.call("tick", workMs);
    const giveUpAtMs = performance.now() + 1000 * (ramp + JOIN_GRACE_SECONDS);
    while ((await server.call("players", undefined)) < players && performance.now() < giveUpAtMs) await sleep(100);
    await sleep(1000 * warmUpSeconds);
    const usage = await server.call("measure", { seconds, players });
    const connected = await server.call("players", undefined);
    const memory = await server.call("memory", undefined);
    tester.kill("SIGINT");
    return { ...plan, ...usage, connected, memory, testerBusy: JSON.parse(await printed).testerBusy };
  } finally {
    tester.kill("SIGKILL");
    server.kill();
  }
}
