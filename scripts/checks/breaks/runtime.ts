// What only running a package shows: the exports of its JavaScript, and its command line.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { EntryPoint, Package } from "./manifest.ts";

const LIST_EXPORTS = `
  const modules = await Promise.all(process.argv.slice(1).map((url) => import(url)));
  console.log(JSON.stringify(modules.map(Object.keys)));`;
/** Stands for the choices of a flag that takes any value. */
const ANY = "<value>";

const node = (...args: string[]): string => execFileSync(process.execPath, args, { encoding: "utf8", timeout: 60_000 });

export function exportBreaks(entries: EntryPoint[]): string[] {
  // Each package gets a process, because Playwright refuses to be loaded twice.
  const [old, now] = (["old", "now"] as const).map((side): string[][] =>
    JSON.parse(
      node("--input-type=module", "-e", LIST_EXPORTS, ...entries.map((entry) => pathToFileURL(entry[side]).href)),
    ),
  );
  return entries.flatMap((entry, index) =>
    old[index].filter((name) => !now[index].includes(name)).map((name) => `${entry.name} ${name}: removed`),
  );
}

export function commandBreaks(old: Package, now: Package): string[] {
  return Object.entries(old.bin ?? {}).flatMap(([name, file]) => {
    if (!now.bin?.[name]) return [`bin.${name}: removed`];
    const kept = usages(name, [join(now.folder, now.bin[name])]);
    const works = (usage: string): boolean => kept.includes(usage) || kept.includes(usage.replace(/=\S+$/, `=${ANY}`));
    return usages(name, [join(old.folder, file)])
      .filter((usage) => !works(usage))
      .map((usage) => `${usage}: removed`);
  });
}

/** Every use that a command's help offers, and those of its subcommands: `tool run`, `tool run --mode=fast`. */
function usages(command: string, args: string[]): string[] {
  // Commander indents an entry by two spaces, and the lines that continue it by more.
  const help = node(...args, "--help").replace(/\n {3,}/g, " ");
  const found: string[] = [];
  const operands = help.match(/^Usage:.*/)?.[0].match(/<.+?>|\[(?!options|command).+?\]/g) ?? [];
  const fewest = operands.filter((operand) => operand.startsWith("<"));
  for (let count = fewest.length; count <= operands.length; count++) found.push(command + " <argument>".repeat(count));

  for (const [, names, value, text] of help.matchAll(/^ {2}(-[\w-]+(?:, -[\w-]+)?)(?: ([<[]))?(.*)/gm)) {
    const choices = text.match(/choices: ((?:"[^"]*"(?:, )?)+)/)?.[1].match(/[^", ]+/g) ?? [ANY];
    const forms = [...(value === "<" ? [] : [""]), ...(value ? choices.map((choice) => `=${choice}`) : [])];
    for (const name of names.split(", ")) found.push(...forms.map((form) => `${command} ${name}${form}`));
    for (const [, variable] of text.matchAll(/env: (\w+)/g)) found.push(`${command} with $${variable}`);
  }
  for (const [, name] of help.match(/^Commands:\n(.+\n)+/m)?.[0].matchAll(/^ {2}([\w-]+)/gm) ?? []) {
    if (name !== "help") found.push(...usages(`${command} ${name}`, [...args, name]));
  }
  return found;
}
