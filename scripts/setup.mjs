// Prepares a fresh clone for `npm start`, `start:io`, `start:physics`, `test` or `bench`, with nothing but Node and npm.
// Plain JavaScript, because it runs before anything is installed. Once done, it needs no network.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { findChromium, findOnPath } from "./find-browser.mjs";

/** Records what was last installed. It goes when node_modules does. */
const STAMP = "node_modules/.tautline-setup";

/** The workspace members that no demo needs. examples/tiny is always installed, since it adds nothing to download. */
const NOT_DEMOS = ["tautline-bench", "tautline-recipes"];
/** The workspace members that each scope leaves out. */
const LEFT_OUT = {
  demo: [...NOT_DEMOS, "tautline-io", "tautline-physics"],
  io: [...NOT_DEMOS, "tautline-physics"],
  physics: [...NOT_DEMOS, "tautline-io"],
  all: [],
};
const SCOPE_OF_TASK = { start: "demo", io: "io", physics: "physics", test: "all", bench: "all" };

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const manifest = JSON.parse(readFileSync("package.json", "utf8"));

function fail(problem) {
  console.error(`Set-up failed: ${problem}`);
  process.exit(1);
}

function spawn(command, args, options) {
  // On Windows npm and pnpm are batch files, which only a shell can start.
  return spawnSync(command, args, { shell: process.platform === "win32" && /^p?npm$/.test(command), ...options });
}

function run(command, args, env = {}) {
  return spawn(command, args, { stdio: "inherit", env: { ...process.env, ...env } }).status === 0;
}

function checkNode() {
  const needed = manifest.engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(needed, "en", { numeric: true }) < 0) {
    fail(`this is Node ${process.versions.node}; install Node ${needed} or newer.`);
  }
}

/** Changes whenever an install would give a different result. */
function fingerprint() {
  const examples = existsSync("examples") ? readdirSync("examples").map((name) => `examples/${name}`) : [];
  const manifests = [".", "bench", ...examples].map((folder) => `${folder}/package.json`);
  const hash = createHash("sha256").update(`${process.platform} ${process.arch}`);
  for (const path of ["pnpm-lock.yaml", "pnpm-workspace.yaml", ...manifests]) {
    if (existsSync(path)) hash.update(readFileSync(path));
  }
  return hash.digest("hex");
}

/** The pinned pnpm: the one on PATH if it is that version, else one that npm keeps in its cache. */
function runPnpm(args) {
  const pinned = manifest.packageManager.split("+")[0];
  const onPath = spawn("pnpm", ["--version"], { encoding: "utf8" }).stdout?.trim();
  if (`pnpm@${onPath}` === pinned) return run("pnpm", args);
  return run("npm", ["exec", "--yes", "--prefer-offline", `--package=${pinned}`, "--", "pnpm", ...args]);
}

function installDependencies(scope) {
  const current = fingerprint();
  const installed = existsSync(STAMP) ? readFileSync(STAMP, "utf8") : "";
  const isEnough = (other) => LEFT_OUT[other].every((name) => LEFT_OUT[scope].includes(name));
  if (Object.keys(LEFT_OUT).some((other) => isEnough(other) && installed === `${other} ${current}`)) return;
  console.log("Installing dependencies...");
  const args = ["install", "--frozen-lockfile", "--prefer-offline", "--ignore-scripts", "--prod=false"];
  args.push("--config.confirm-modules-purge=false", "--config.update-notifier=false");
  // Otherwise pnpm warns that it cannot link the `tautline` command, which is not built yet.
  args.push("--loglevel=error");
  if (scope !== "all") args.push(...LEFT_OUT[scope].map((name) => `--filter=!${name}`), "--include-workspace-root");
  if (!runPnpm(args)) fail("pnpm could not install the dependencies. The first run needs the npm registry.");
  writeFileSync(STAMP, `${scope} ${current}`);
}

/** Asking for the version shows up a download whose system libraries are missing. On Windows it would open a window. */
function chromiumWorks() {
  const path = findChromium();
  return path !== undefined && (process.platform === "win32" || spawn(path, ["--version"]).status === 0);
}

function installChromium() {
  if (chromiumWorks()) return;
  if (process.env.CHROMIUM_PATH) fail(`CHROMIUM_PATH is ${process.env.CHROMIUM_PATH}, which does not run.`);
  console.log("No Chromium found. Downloading Playwright's...");
  run(process.execPath, ["node_modules/@playwright/test/cli.js", "install", "--no-shell", "chromium"]);
  if (chromiumWorks()) return;
  if (process.getuid?.() === 0 && findOnPath(["apt-get"])) {
    console.log("Installing Debian's Chromium instead...");
    run("apt-get", ["update"]);
    run("apt-get", ["install", "--yes", "--no-install-recommends", "chromium"], { DEBIAN_FRONTEND: "noninteractive" });
    if (chromiumWorks()) return;
  }
  fail("no working Chromium. Install Chromium or Chrome, and put it on PATH or name it in CHROMIUM_PATH.");
}

const task = process.argv[2];
if (!Object.hasOwn(SCOPE_OF_TASK, task)) fail("name what to prepare for: start, io, physics, test or bench.");
checkNode();
installDependencies(SCOPE_OF_TASK[task]);
if (task === "test" || task === "bench") installChromium();
