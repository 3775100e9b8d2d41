import { createInterface } from "node:readline";
import { InvalidArgumentError } from "commander";
import { TautlineError } from "../../bytes/index.ts";
import { parseFolder } from "./paths.ts";
import { checkVacant } from "./scaffold.ts";
import { DEFAULT_TEMPLATE, parseTemplate, TEMPLATE_LIST, type Template } from "./templates.ts";

const DEFAULT_FOLDER = "my-game";

export interface Choices {
  readonly folder?: string;
  readonly template?: Template;
}

/** Asks in the terminal for whatever was not given. Resolves to undefined after Ctrl-C or Ctrl-D. */
export async function askForMissing(given: Choices): Promise<Choices | undefined> {
  // Before any question, whose answer would be wasted.
  if (given.folder) checkVacant(given.folder);
  if (given.folder && given.template) return given;

  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Unlike `question`, this keeps the lines that are typed ahead, and ends when the terminal closes.
  const lines = terminal[Symbol.asyncIterator]();

  async function ask<Answer>(label: string, preset: string, parse: (text: string) => Answer) {
    terminal.setPrompt(`${label} (${preset}): `);
    for (;;) {
      terminal.prompt();
      const { done, value } = await lines.next();
      if (done) return undefined;
      try {
        return parse(value.trim() || preset);
      } catch (error) {
        if (!(error instanceof InvalidArgumentError || error instanceof TautlineError)) throw error;
        console.log(error.message);
      }
    }
  }

  try {
    const folder = given.folder ?? (await ask("Folder", DEFAULT_FOLDER, parseVacantFolder));
    if (!folder) return undefined;
    if (!given.template) console.log(TEMPLATE_LIST);
    const template = given.template ?? (await ask("Template", DEFAULT_TEMPLATE, parseTemplate));
    return template && { folder, template };
  } finally {
    terminal.close();
  }
}

function parseVacantFolder(text: string): string {
  // People quote a name with spaces, as they would for a shell.
  const folder = parseFolder(text.replace(/^(["'])(.*)\1$/, "$2"));
  checkVacant(folder);
  return folder;
}
