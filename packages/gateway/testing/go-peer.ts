import { execFile, spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { prerequisite } from "../../../scripts/prerequisite.ts";

/** Where Debian puts the source of Go libraries. */
const GOPATH = "/usr/share/gocode";

export const hasKcpGo: boolean = prerequisite(
  "Debian's golang-go and golang-github-xtaci-kcp-dev",
  spawnSync("go", ["version"]).status === 0 && existsSync(join(GOPATH, "src/github.com/xtaci/kcp-go")),
);

export interface GoPeerOptions {
  /** A loopback port to connect to and greet with "hello". Without it the peer listens. */
  dial?: number;
  fec?: { dataShards: number; parityShards: number };
  stream?: boolean;
  /** The receive window of an echo session. */
  window?: number;
  /** Puts a 32-bit size before each echo. */
  sized?: boolean;
  /** Sends frames of a session number and a count in place of echoes, and closes the first session after five. */
  kick?: boolean;
}

export interface GoPeer {
  port: number;
  /** Ends the process and returns kcp-go's own counters. */
  stop(): Promise<Record<string, number>>;
}

export interface GoPeerProgram {
  start(options: GoPeerOptions): Promise<GoPeer>;
  remove(): Promise<void>;
}

/** Compiles echo-peer.go into a temporary folder. */
export async function buildGoPeer(): Promise<GoPeerProgram> {
  const folder = await mkdtemp(join(tmpdir(), "tautline-go-"));
  const binary = join(folder, "echo-peer");
  const source = fileURLToPath(new URL("echo-peer.go", import.meta.url));
  const env = { ...process.env, GOPATH, GO111MODULE: "off", GOFLAGS: "" };
  await promisify(execFile)("go", ["build", "-o", binary, source], { env });
  return { start: (options) => start(binary, options), remove: () => rm(folder, { recursive: true }) };
}

async function start(binary: string, options: GoPeerOptions): Promise<GoPeer> {
  const { dial = 0, fec, stream = false, window = 128, sized = false, kick = false } = options;
  const flags = { dial, data: fec?.dataShards ?? 0, parity: fec?.parityShards ?? 0, stream, window, sized, kick };
  const args = Object.entries(flags).map(([name, value]) => `-${name}=${value}`);
  const child = spawn(binary, args, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const nextLine = async (): Promise<string> => {
    const { done, value } = await lines.next();
    if (done) throw new Error("The Go peer exited early");
    return value;
  };
  let counters: Promise<Record<string, number>> | undefined;
  return {
    port: Number(await nextLine()),
    stop: () => {
      child.stdin.end();
      counters ??= nextLine().then((line) => JSON.parse(line));
      return counters;
    },
  };
}
