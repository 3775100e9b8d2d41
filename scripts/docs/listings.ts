// Type-checks every ts, tsx and typescript block of every Markdown file, strictly, against the sources.
// To check one page:  npx vitest run scripts/docs/pages -t docs/rooms.md
//
// Each listing is a module of its own, and must parse as one. There is no way to opt out, and `any` and @ts- comments
// are refused. What a listing takes for granted comes from its page's CONTEXT FILE in scripts/docs/context/:
// rooms.ts for docs/rooms.md, README.ts for README.md, examples-io-README.ts for examples/io/README.md.
//
// - A fragment may use any named export of the context file, unless it declares that name itself. For example:
//     export { createServer } from "tautline/server";
//     export const protocol = defineProtocol({ ... });
//     export declare const client: Client<typeof protocol>;
//     export declare function showLobby(message: string): void;
//   Name each export, since `export *` is not followed. A context file is never run.
// - A listing whose first line is a name, such as `// server.ts`, is a whole file and must import all that it uses.
//   The page's other listings can import it as "./server.ts". If several have one name, they get the first.
// - Any other relative import, such as a game's own "./protocol.ts" or "./generated/game.js", gets the exports of the
//   context file.
// - A listing that is word for word a file of the repository, with or without a first line that names it, is checked
//   as that file, with the neighbours and the node_modules that it has there. It needs no context.
// - A listing with `declare module` or `declare global` is compiled apart, so it changes no other listing's types.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { compile } from "./compiler.ts";
import { parsePage } from "./markdown.ts";
import { type Outline, outline } from "./outline.ts";
import type { Tree } from "./tree.ts";

const LANGUAGES = ["ts", "tsx", "typescript"];
const NAME_LINE = /^\/\/ ([\w./-]+\.tsx?)\b.*\n/;

export interface Problem {
  /** Undefined for an error in a file that listings only import. */
  readonly page: string | undefined;
  readonly text: string;
}

/** A file for the compiler, and the place to which its errors belong. */
interface Unit {
  readonly file: string;
  readonly page: string;
  readonly shownAs: string;
  readonly firstLine: number;
  readonly outline: Outline;
}

export function contextFileOf(page: string): string {
  return `scripts/docs/context/${page.replace(/^docs\/|\.md$/g, "").replaceAll("/", "-")}.ts`;
}

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

const specifier = (from: string, to: string): string => `"./${relative(dirname(from), to).replaceAll("\\", "/")}"`;

function writeAlias(file: string, target: Unit): void {
  const from = specifier(file, target.file);
  const hasDefault = target.outline.exported.includes("default");
  write(file, `export * from ${from};\n${hasDefault ? `export { default } from ${from};\n` : ""}`);
}

/** Imports are hoisted, so this can follow the listing and leave its line numbers alone. */
function contextImport(listing: Unit, code: string, context: Unit): string {
  const names = context.outline.exported.filter((exported) => {
    const name = exported.replace("type ", "");
    return name !== "default" && code.includes(name) && !listing.outline.declared.has(name);
  });
  return names.length > 0 ? `import { ${names.join(", ")} } from ${specifier(listing.file, context.file)};` : "";
}

/** Writes the listings of a page into `folder`. `sources` finds a file of the repository by its text. */
function stagePage(tree: Tree, page: string, folder: string, sources: Map<string, string>): Unit[] {
  const unitOf = (path: string, shownAs: string, firstLine: number): Unit => {
    return { file: join(tree.root, path), page, shownAs, firstLine, outline: outline(path, tree.read(path)) };
  };
  const contextFile = contextFileOf(page);
  const context = tree.files.has(contextFile) ? unitOf(contextFile, contextFile, 1) : undefined;
  const units = context ? [context] : [];
  const written = new Set<string>();
  const imported = new Set<string>();

  for (const { language, code, line } of parsePage(tree.read(page)).blocks) {
    if (!LANGUAGES.includes(language)) continue;
    const name = NAME_LINE.exec(code)?.[1];
    const unique = `${name ?? "listing"}.${line}.${language === "tsx" || name?.endsWith("x") ? "tsx" : "ts"}`;
    const file = join(folder, name && !written.has(join(folder, name)) ? name : unique);
    written.add(file);
    const source = sources.get(code) ?? sources.get(code.replace(NAME_LINE, ""));
    const unit = source
      ? unitOf(source, page, sources.has(code) ? line : line + 1)
      : { file, page, shownAs: page, firstLine: line, outline: outline(file, code) };
    units.push(unit);
    // A syntax error anywhere would stop tsc from checking types, on every page.
    if (unit.outline.syntaxErrors.length > 0) continue;
    if (source) {
      writeAlias(file, unit);
      continue;
    }
    write(file, context && !name ? `${code}\n${contextImport(unit, code, context)}\n` : code);
    for (const path of unit.outline.relativeImports) imported.add(join(dirname(file), path.replace(/\.js$/, ".ts")));
  }
  for (const file of imported) if (context && !written.has(file) && /\.tsx?$/.test(file)) writeAlias(file, context);
  return units;
}

const problemAt = ({ page, shownAs, firstLine }: Unit, line: number, message: string): Problem => ({
  page,
  text: `${shownAs}:${firstLine + line - 1}: ${message}`,
});

export function listingProblems(tree: Tree): Problem[] {
  // Inside the repository, so that listings find its node_modules.
  mkdirSync(join(tree.root, ".cache"), { recursive: true });
  const folder = mkdtempSync(join(tree.root, ".cache/listings-"));
  try {
    const sources = new Map(tree.matching(/\.tsx?$/).map((path) => [tree.read(path), path]));
    // The extra level leaves room for a listing's "../shared/protocol.ts".
    const units = tree.pages.flatMap((page) => stagePage(tree, page, join(folder, page, "game"), sources));
    const problems = units.flatMap((unit) => {
      const { syntaxErrors, escapes } = unit.outline;
      return [...syntaxErrors, ...escapes].map(({ line, message }) => problemAt(unit, line, message));
    });
    const parsed = units.filter((unit) => unit.outline.syntaxErrors.length === 0);
    const together = parsed.filter((unit) => !unit.outline.augments).map(({ file }) => file);
    // Tautline's sources do not compile under every game's types, and a game sees only their declarations.
    const apart = parsed
      .filter((unit) => unit.outline.augments)
      .flatMap((unit) => compile(folder, [unit.file]).filter(({ file }) => file === unit.file));
    for (const { file, line, message } of [...compile(folder, [...new Set(together)]), ...apart]) {
      const owners = units.filter((unit) => unit.file === file);
      problems.push(...owners.map((unit) => problemAt(unit, line, message)));
      if (owners.length === 0)
        problems.push({ page: undefined, text: `${relative(tree.root, file)}:${line}: ${message}` });
    }
    return problems;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
