import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Alias, defineConfig } from "vite";

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Maps `tautline` and its subpaths to their sources, so that nothing in this repository waits for a build. */
export function sourceAliases(platform: "browser" | "node"): Alias[] {
  const paths: Record<string, string[]> = JSON.parse(readFileSync(fromRoot("tsconfig.json"), "utf8")).compilerOptions
    .paths;
  if (platform === "browser") paths["tautline/client"] = ["./packages/client/index.ts"];
  return Object.entries(paths).map(([name, [path]]) => ({
    find: new RegExp(`^${name}$`),
    replacement: fromRoot(path),
  }));
}

/** Shared by every page here: the examples, the Playwright pages and the benchmarks. */
export default defineConfig({ resolve: { alias: sourceAliases("browser") }, worker: { format: "es" } });
