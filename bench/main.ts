import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { nodeCommand } from "./harness/child.ts";
import { isolate } from "./harness/hosts.ts";
import { runLoad } from "./load/main.ts";
import { runMatrix } from "./matrix/main.ts";
import {
  chooseCases,
  chooseDirectCases,
  chooseLoadCases,
  chooseScenarios,
  chooseWorldCases,
  flagName,
  parseOptions,
} from "./options.ts";
import { describeCase, report } from "./report/report.ts";
import { runWorlds } from "./worlds/main.ts";

function run([command, ...args]: string[]): void {
  if (spawnSync(command, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}

function canIsolate(): boolean {
  const [command, ...args] = [...isolate(), "sh", "-c", "command -v nsenter && ip tuntap add mode tun"];
  return spawnSync(command, args).status === 0;
}

/** Runs a script on a client host of its own, with this command's flags. */
function runIsolated(script: string): void {
  if (canIsolate()) run([...isolate(), ...nodeCommand(new URL(script, import.meta.url)), ...process.argv.slice(2)]);
  else {
    console.error("The network cases need Linux with iproute2, /dev/net/tun, and either root or user namespaces.");
    process.exitCode = 1;
  }
}

/** Each gets a process of its own, so that one's garbage and compiled code do not colour the next. */
function runMicroBenchmarks(): void {
  const folder = new URL("micro/", import.meta.url);
  for (const name of existsSync(folder) ? readdirSync(folder).sort() : []) {
    if (!/^[\w-]+\.ts$/.test(name)) continue;
    const script = `await (await import(${JSON.stringify(new URL(name, folder))})).run?.()`;
    run([process.execPath, "--expose-gc", "--import", "tsx", "--input-type=module", "--eval", script]);
  }
}

const options = parseOptions();
const cases = chooseCases(options);
const loadCases = chooseLoadCases(options);
const worldCases = chooseWorldCases(options);
const directCases = chooseDirectCases(options);
const scenarios = chooseScenarios(options);
const micro = options.suites?.includes("micro") ?? !(options.cases || options.contenders);
// Debian keeps `ip` off an ordinary user's PATH.
process.env.PATH += ":/usr/sbin:/sbin";

if (options.from) {
  report(JSON.parse(readFileSync(options.from, "utf8")), options.chart);
} else if (options.list) {
  for (const of of cases) console.log(describeCase(of));
  for (const id of [...scenarios.map(flagName), ...loadCases, ...worldCases, ...directCases]) console.log(id);
} else if (
  cases.length + scenarios.length + loadCases.length + worldCases.length + directCases.length === 0 &&
  !micro
) {
  console.error("No case matches all of those flags. See --list.");
  process.exitCode = 1;
} else {
  if (cases.length > 0) runIsolated("network.ts");
  if (directCases.length > 0) runIsolated("direct/connect.ts");
  await runMatrix(scenarios, options.firstSeed, options.seeds);
  if (micro) runMicroBenchmarks();
  await runLoad(loadCases, options.seconds);
  await runWorlds(worldCases, options);
}
