import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { TautlineError } from "../bytes/index.ts";
import { EXIT_INTERRUPTED } from "../runtime/signals.ts";
import { findOrigin } from "./create/origin.ts";
import { parseFolder, quoteForShell } from "./create/paths.ts";
import { askForMissing } from "./create/questions.ts";
import { scaffold } from "./create/scaffold.ts";
import { parseSpec } from "./create/spec.ts";
import { DEFAULT_TEMPLATE, parseTemplate, TEMPLATE_LIST, TEMPLATES, type Template } from "./create/templates.ts";

const PACKAGE_ROOT = resolve(fileURLToPath(new URL("../..", import.meta.url)));

const EXAMPLES = `
Templates:
${TEMPLATE_LIST}

Examples:
  tautline create
  tautline create my-game --template io
  tautline create my-game --tautline ../tautline-0.1.0.tgz

In a terminal it asks for the folder and the template, unless they are given.

Exit codes: 0 if the project was made, 1 if it could not be, 2 for a wrong command line, 130 if interrupted.`;

interface Flags {
  template?: Template;
  tautline?: string;
}

export function addCreate(program: Command): void {
  program
    .command("create")
    .summary("start a game of your own from a template")
    .description("Makes a multiplayer game that is ready for `npm install` and `npm run dev`.")
    .argument("[dir]", "a folder that is empty or does not exist yet", parseFolder)
    .option(
      "-t, --template <name>",
      `${Object.keys(TEMPLATES).join(", ")} (default: ${DEFAULT_TEMPLATE})`,
      parseTemplate,
    )
    .option(
      "--tautline <spec>",
      "the Tautline to depend on, as npm install takes it (default: where this copy came from)",
      (text) => parseSpec(text, process.cwd()),
    )
    .addHelpText("after", EXAMPLES)
    .action(create);
}

async function create(dir: string | undefined, flags: Flags, command: Command): Promise<void> {
  const spec = flags.tautline ?? findOrigin(PACKAGE_ROOT);
  if (!spec) {
    throw new TautlineError(
      "bad-option",
      "cannot find where this copy of Tautline came from: give --tautline its git URL, tarball or folder",
    );
  }
  const given = { folder: dir, template: flags.template };
  const choices = process.stdin.isTTY && process.stdout.isTTY ? await askForMissing(given) : given;
  if (!choices) {
    console.error("\nInterrupted. Nothing was made.");
    process.exitCode = EXIT_INTERRUPTED;
    return;
  }
  const { folder, template = DEFAULT_TEMPLATE } = choices;
  if (!folder) command.error("error: name the folder to make, as in: tautline create my-game");
  scaffold({ from: join(PACKAGE_ROOT, "examples", template), to: folder, spec });
  console.log(`Made ${folder} from the ${template} template, with Tautline from ${spec}\n\nTo play:\n`);
  for (const step of nextSteps(folder)) console.log(`  ${step}`);
}

function nextSteps(folder: string): string[] {
  const path = relative(".", folder);
  const enter = path ? [`cd ${quoteForShell(path.startsWith("..") ? folder : path)}`] : [];
  return [...enter, "npm install", "npm run dev"];
}
