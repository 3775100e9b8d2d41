import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { onTestFinished } from "vitest";
import { prerequisite } from "../../../scripts/prerequisite.ts";

export const hasRedis: boolean = prerequisite("redis-server", spawnSync("redis-server", ["--version"]).status === 0);

export interface Started {
  readonly child: ChildProcess;
  /** All that it has printed. */
  output(): string;
  /** Its exit code. */
  readonly exited: Promise<number | null>;
  kill(): Promise<unknown>;
}

/** Resolves once it has printed `ready`. It is killed when the test ends. */
export async function start(command: string, args: string[], ready: RegExp): Promise<Started> {
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(child, "close").then(([code]) => code as number | null);
  const kill = (): Promise<unknown> => {
    child.kill("SIGKILL");
    return exited;
  };
  onTestFinished(async () => void (await kill()));
  let output = "";
  await new Promise<void>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        if (ready.test(output)) resolve();
      });
    }
    exited.then(() => reject(new Error(`${command} ended early:\n${output}`)), reject);
  });
  return { child, output: () => output, exited, kill };
}

/** A Redis on loopback that stores nothing on disk, so a second one on the same port starts empty. */
export async function startRedis(password: string, port?: number): Promise<Started & { port: number; url: string }> {
  const chosen = port ?? (await freePort());
  const args = ["--bind", "127.0.0.1", "--port", `${chosen}`, "--save", "", "--dir", tmpdir()];
  const started = await start("redis-server", [...args, "--requirepass", password], /Ready to accept/);
  return { ...started, port: chosen, url: `redis://:${password}@127.0.0.1:${chosen}` };
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
