import { type Command, Option } from "commander";
import { EXIT_INTERRUPTED, stopSignal } from "../runtime/signals.ts";
import { checkUrl } from "./check-url.ts";
import { integer } from "./flags.ts";
import { describeProgress, describeResults } from "./loadtest/report.ts";
import { type LoadPlan, LoadRun } from "./loadtest/run.ts";
import { loadScript } from "./loadtest/script.ts";

/** Each player holds a socket, and one process is out of CPU long before this. */
const MAX_PLAYERS = 20_000;
const MAX_SECONDS = 7 * 86_400;
/** A script's own timers and sockets may keep the process alive this long after the results. */
const EXIT_GRACE_MS = 500;
const MAX_DISTINCT_WARNINGS = 100;
const CLEAR_LINE = "\r\u001b[K";

const EXAMPLES = `
Examples:
  tautline loadtest http://localhost:9208 --players 200 --ramp 10 --duration 60
  tautline loadtest http://localhost:9208 --script ./bot.js --token "guest-{index}" --json > results.json

A script is a module that exports \`protocol\` and \`play(client, player)\`. Without one, players connect and idle.

Exit codes: 0 if nothing failed, 1 if anything did, 2 for a wrong command line or script, 130 if interrupted.`;

interface Flags {
  players: number;
  ramp: number;
  duration: number;
  transport: LoadPlan["transport"];
  token?: string;
  gameVersion?: string;
  script?: string;
  json?: boolean;
  quiet?: boolean;
}

export function addLoadtest(program: Command): void {
  program
    .command("loadtest")
    .summary("drive headless players against a server of yours")
    .description("Connects headless players to a Tautline server, plays a script on each, and reports what they saw.")
    .argument("<url>", "the server, as connect() takes it")
    .option("--players <n>", "how many players", integer(1, MAX_PLAYERS), 10)
    .option("--ramp <seconds>", "the time over which they join", integer(0, MAX_SECONDS), 5)
    .option("--duration <seconds>", "how long they play after the ramp", integer(1, MAX_SECONDS), 30)
    .addOption(
      new Option("--transport <name>", "auto falls back to WebSocket, as a browser does")
        .choices(["webrtc", "websocket", "auto"])
        .default("webrtc"),
    )
    .option("--token <text>", "for the server's authenticate; {index} becomes the player's number")
    .option("--game-version <text>", "the server's `version`, if it has one")
    .option("--script <file>", "the module that plays one player")
    .option("--json", "print the results as JSON")
    .option("--quiet", "print no progress")
    .addHelpText("after", EXAMPLES)
    .action(loadtest);
}

async function loadtest(url: string, flags: Flags, command: Command): Promise<void> {
  const { players, ramp, duration, transport, token, gameVersion } = flags;
  await checkUrl(url, command);
  divertConsole(flags.script !== undefined);
  try {
    const plan = { url, players, rampSeconds: ramp, durationSeconds: duration, transport, token, version: gameVersion };
    const run = new LoadRun(plan, await loadScript(flags.script));
    // A throw from one of a script's own timers is that script's failure, and the other players go on.
    process.on("uncaughtException", (error) => run.scriptFailed(error));
    void stopSignal().then(() => {
      process.exitCode = EXIT_INTERRUPTED;
      run.interrupt();
    });
    const live = process.stderr.isTTY && !flags.quiet;
    const results = await run.play((progress) => {
      const line = describeProgress(progress);
      if (live) process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || Infinity) - 1));
      else if (!flags.quiet) console.error(line);
    });
    if (live) process.stderr.write(CLEAR_LINE);
    const text = flags.json ? JSON.stringify(results, null, 2) : describeResults(results);
    await new Promise((resolve) => process.stdout.write(`${text}\n`, resolve));
    if (results.failures.length > 0) process.exitCode ??= 1;
  } finally {
    setTimeout(() => process.exit(), EXIT_GRACE_MS).unref();
  }
}

/** Keeps standard output for the results, and prints a warning that every player has only once. */
function divertConsole(hasScript: boolean): void {
  const seen = new Set<string>();
  console.log = console.info = console.debug = console.error;
  console.warn = (...values: unknown[]): void => {
    const text = String(values[0]);
    // Idle players have no protocol, so they drop whatever the server sends.
    if (!hasScript && text.includes("Dropped message")) return;
    if (seen.has(text) || seen.size >= MAX_DISTINCT_WARNINGS) return;
    seen.add(text);
    console.error(...values);
  };
}
