import { type Command, InvalidArgumentError } from "commander";
import { isDirect, signalUrl } from "../client/embed.ts";
import { EXIT_INTERRUPTED, stopSignal } from "../runtime/signals.ts";
import { checkUrl } from "./check-url.ts";
import { diagnose } from "./doctor/diagnose.ts";
import { examine } from "./doctor/examine.ts";
import { examineDirect } from "./doctor/examine-direct.ts";
import type { Verdict } from "./doctor/findings.ts";
import { describeReport } from "./doctor/report.ts";
import { integer } from "./flags.ts";

const EXIT_CODES: Record<Verdict, number> = { healthy: 0, "cannot-connect": 1, degraded: 3 };
/** As `connect` waits by default. */
const DEFAULT_TIMEOUT_SECONDS = 10;
const MAX_TIMEOUT_SECONDS = 120;
const EXIT_GRACE_MS = 500;

const EXAMPLES = `
Examples:
  tautline doctor https://game.example
  tautline doctor game.example:9208 --token "$TOKEN" --game-version 7 --origin https://game.example --json
  tautline doctor tautline://203.0.113.7:9208/<fingerprint>

Run it from outside the server's network, with the address that players use.

Exit codes: 0 if healthy, 1 if players cannot connect, 2 for a wrong command line, 3 if playable but degraded,
130 if interrupted.`;

interface Flags {
  token?: string;
  gameVersion?: string;
  origin?: string;
  timeout: number;
  json?: boolean;
}

export function addDoctor(program: Command): void {
  program
    .command("doctor")
    .summary("find out why players cannot connect, or stay on WebSocket")
    .description("Logs in to a Tautline server, tries each address and transport, and says what is wrong and the cure.")
    .argument("<url>", "the server, as connect() takes it")
    .option("--token <text>", "for the server's authenticate", trim)
    .option("--game-version <text>", "the server's `version`, if it has one", trim)
    .option("--origin <url>", "log in as a page of this origin would", parseOrigin)
    .option(
      "--timeout <seconds>",
      "how long the login may take",
      integer(1, MAX_TIMEOUT_SECONDS),
      DEFAULT_TIMEOUT_SECONDS,
    )
    .option("--json", "print the report as JSON")
    .addHelpText("after", EXAMPLES)
    .action(doctor);
}

async function doctor(address: string, flags: Flags, command: Command): Promise<void> {
  await checkUrl(address, command);
  const direct = isDirect(address);
  if (direct && flags.origin) command.error("error: a direct URL has no HTTP to carry an origin: leave --origin out");
  const stop = new AbortController();
  void stopSignal().then(() => stop.abort());
  const { token, gameVersion: version, origin, timeout } = flags;
  const plan = { token, version, origin, timeoutMs: 1000 * timeout, signal: stop.signal };
  const measurements = await (direct ? examineDirect(address, plan) : examine(signalUrl(address), plan));
  if (stop.signal.aborted) {
    console.error("Interrupted.");
    process.exitCode = EXIT_INTERRUPTED;
    // A name lookup cannot be cancelled, and even process.exit() waits for it.
    setTimeout(() => process.removeAllListeners("SIGINT").kill(process.pid, "SIGINT"), EXIT_GRACE_MS).unref();
    return;
  }
  const report = diagnose(measurements);
  console.log(flags.json ? JSON.stringify(report, null, 2) : describeReport(report));
  process.exitCode = EXIT_CODES[report.verdict];
}

function trim(text: string): string {
  return text.trim();
}

/** What a browser would send for the page at this address. */
function parseOrigin(text: string): string {
  const address = text.trim();
  // Sandboxed frames and local files have the origin "null".
  if (address === "null" || /^file:/i.test(address)) return "null";
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.host) return `${url.protocol}//${url.host}`;
  throw new InvalidArgumentError("Give the page's address with its scheme, like https://game.example.");
}
