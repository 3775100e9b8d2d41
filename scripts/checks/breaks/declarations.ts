import { realpathSync } from "node:fs";
import { join } from "node:path";
import { API, type Checker, ModuleKind, ScriptTarget, SymbolFlags, type Symbol as TypeSymbol } from "typescript/sync";
import { ROOT } from "../staged-package.ts";
import type { EntryPoint } from "./manifest.ts";
import type { IsForeign } from "./type-facts.ts";
import { TypeComparison } from "./types.ts";

const declarationsOf = (file: string): string => realpathSync(file.replace(/\.js$/, ".d.ts"));

/** What the `.d.ts` files of each entry point have lost. Both packages go into one program, to share its primitives. */
export function declarationBreaks(entries: EntryPoint[], folders: string[], results: readonly string[]): string[][] {
  const api = new API({ cwd: ROOT });
  try {
    const files = entries.flatMap(({ old, now }) => [old, now]).map(declarationsOf);
    const options = { module: ModuleKind.NodeNext, target: ScriptTarget.ES2022, strict: true, types: ["node"] };
    const { checker } = api.createProgram(files, options).getProject();
    // The compiler lowers the case of its paths where the file system ignores case.
    const roots = folders.map((folder) => join(realpathSync(folder), "/").replaceAll("\\", "/").toLowerCase());
    const isForeign: IsForeign = ({ path }) =>
      !roots.some((root) => path.toLowerCase().startsWith(root) && !path.includes("node_modules/", root.length));
    const comparison = new TypeComparison(checker, isForeign, results);

    return entries.map((entry) => {
      const kept = exportsOf(checker, entry.now);
      const breaks = [...exportsOf(checker, entry.old)].flatMap(([name, old]) => {
        const now = kept.get(name);
        const lost = (meaning: SymbolFlags): boolean => Boolean(old.flags & meaning && !((now?.flags ?? 0) & meaning));
        if (!now || lost(SymbolFlags.Value) || lost(SymbolFlags.Type)) return [`${entry.name} ${name}: removed`];
        return [
          ...(old.flags & SymbolFlags.Type ? comparison.declaration(old, now, name) : []),
          ...(old.flags & SymbolFlags.Value ? comparison.value(old, now, name) : []),
        ];
      });
      return [...new Set(breaks)];
    });
  } finally {
    api.close();
  }
}

function exportsOf(checker: Checker, file: string): Map<string, TypeSymbol> {
  const module = checker.getSymbolOfSourceFile(declarationsOf(file));
  if (!module) throw new Error(`${declarationsOf(file)} is not a module`);
  const target = (symbol: TypeSymbol): TypeSymbol =>
    symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  return new Map(checker.getExportsOfModule(module).map((symbol) => [symbol.name, target(symbol)]));
}
