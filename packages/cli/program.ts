import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { TautlineError } from "../bytes/index.ts";
import { addCreate } from "./create.ts";
import { addDoctor } from "./doctor.ts";
import { addGateway } from "./gateway.ts";
import { addLoadtest } from "./loadtest.ts";

/** The command was understood, and could not be carried out. */
const EXIT_FAILED = 1;
/** The command line is wrong. */
const EXIT_USAGE = 2;

/** Each adds its subcommand with `program.command()`, and its action resolves when the work is over. */
const SUBCOMMANDS: ((program: Command) => void)[] = [addCreate, addDoctor, addGateway, addLoadtest];

/** Runs a command line, and resolves to its exit code. */
export async function run(args: string[]): Promise<number> {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  const program = new Command("tautline")
    .description("Tools for Tautline, low-latency networking for browser games.")
    .version(version)
    .showHelpAfterError("Add --help for the options and examples.")
    .exitOverride();
  for (const add of SUBCOMMANDS) add(program);
  try {
    await program.parseAsync(args, { from: "user" });
    return Number(process.exitCode ?? 0);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_USAGE;
    if (!(error instanceof TautlineError)) throw error;
    console.error(`error: ${error.message}`);
    return error.code === "bad-option" ? EXIT_USAGE : EXIT_FAILED;
  }
}
