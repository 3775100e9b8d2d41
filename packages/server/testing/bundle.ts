import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build, type Plugin } from "esbuild";

/** Inside the checkout, so that a bundle finds the installed packages. */
const CACHE = fileURLToPath(new URL("../../../.cache/programs", import.meta.url));

/** A module that looks for files beside itself must still find them. */
const keepUrls: Plugin = {
  name: "keep-urls",
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      return { loader: "ts", contents: source.replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path))) };
    });
  },
};

/**
 * Bundles sources for a child process, which then starts in a third of the time that it takes through tsx. Gives the
 * path of each entry's bundle. The entries share the modules that they have in common.
 */
export async function bundleForNode(name: string, entries: URL[]): Promise<string[]> {
  const outdir = join(CACHE, name);
  const entryPoints = entries.map((entry) => fileURLToPath(entry));
  const { outputFiles } = await build({
    entryPoints,
    outdir,
    entryNames: "[name]",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    packages: "external",
    plugins: [keepUrls],
    write: false,
  });
  await mkdir(outdir, { recursive: true });
  for (const { path, contents } of outputFiles) {
    // Another test's child may be reading this file, and must never find half of it.
    const draft = join(outdir, `${process.pid}.draft`);
    await writeFile(draft, contents);
    await rename(draft, path);
  }
  return entryPoints.map((entry) => join(outdir, `${basename(entry, ".ts")}.js`));
}
