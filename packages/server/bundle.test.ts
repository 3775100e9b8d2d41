import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { type BuildOptions, build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";

const root = fileURLToPath(new URL("../../", import.meta.url));
const GAME = `
import { connect } from "./packages/client/node.ts";
import { createServer } from "./packages/server/index.ts";
createServer({ protocol: {} }).listen({ port: 0, host: "127.0.0.1" }).then(async ({ port }) => {
  const client = await connect("127.0.0.1:" + port, { protocol: {}, transports: [process.argv[2]] });
  console.log(client.transport);
  process.exit();
});`;
const manual = await readFile(join(root, "docs/deployment.md"), "utf8");
const banner = /--banner:js='(.+)'/.exec(manual)?.[1] as string;

async function runBundle(name: string, options: BuildOptions, transport: string) {
  const folder = await mkdtemp(join(tmpdir(), "tautline-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await mkdir(join(folder, "node_modules"));
  if (transport === "webrtc") {
    await symlink(join(root, "node_modules/koffi"), join(folder, "node_modules/koffi"), "junction");
  }
  const outfile = join(folder, "dist", name);
  const stdin = { contents: GAME, resolveDir: root };
  await build({ stdin, outfile, bundle: true, platform: "node", minify: true, logLevel: "error", ...options });
  // pnpm's NODE_PATH would find koffi from anywhere.
  return promisify(execFile)(process.execPath, [outfile, transport], { env: { ...process.env, NODE_PATH: "" } });
}

test.each([
  ["server.cjs", {}],
  ["server.mjs", { format: "esm", banner: { js: banner } }],
] as const)("a server that esbuild bundles as %s has WebRTC, with only koffi installed", async (name, options) => {
  expect(await runBundle(name, options, "webrtc")).toMatchObject({ stdout: "webrtc\n", stderr: "" });
});

test("without koffi a bundled server serves WebSocket, and says what is missing", async () => {
  const { stdout, stderr } = await runBundle("server.cjs", {}, "websocket");
  expect(stdout).toBe("websocket\n");
  expect(stderr).toMatch(/serving WebSocket only.*koffi did not load.*beside the bundle/);
  expect(stderr).not.toContain("OpenSSL");
});
