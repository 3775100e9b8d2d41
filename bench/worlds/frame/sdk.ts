import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Rollup } from "vite";
import { installRelease, RELEASES } from "../../../scripts/checks/release.ts";
import { sourceAliases } from "../../../vite.config.ts";

/** The checkout, or one of `RELEASES`. */
export type Version = string;
export const CHECKOUT: Version = "this checkout";

interface Subpaths {
  tautline: typeof import("tautline");
  "tautline/server": typeof import("tautline/server");
  "tautline/sync": typeof import("tautline/sync");
}

/** What a browser gets for each of the page's imports, in an installed package. */
const BROWSER_FILES = {
  tautline: "dist/core/public.js",
  "tautline/client": "dist/client/index.js",
  "tautline/sync": "dist/sync/index.js",
};

export function load<Name extends keyof Subpaths>(version: Version, name: Name): Promise<Subpaths[Name]> {
  return version === CHECKOUT ? import(name) : installRelease(RELEASES[version]).load(name);
}

/** A page's scripts, the Worker's among them, by path. */
export async function bundlePage(page: URL, version: Version): Promise<Map<string, string | Uint8Array>> {
  const alias =
    version === CHECKOUT
      ? sourceAliases("browser")
      : Object.entries(BROWSER_FILES).map(([name, file]) => ({
          find: new RegExp(`^${name}$`),
          replacement: join(installRelease(RELEASES[version]).folder, file),
        }));
  const entry = fileURLToPath(page);
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "error",
    resolve: { alias },
    worker: { format: "es" },
    build: { write: false, lib: { entry, formats: ["es"], fileName: "page" } },
  })) as Rollup.RollupOutput[];
  return new Map(output.map((file) => [`/${file.fileName}`, file.type === "chunk" ? file.code : file.source]));
}
