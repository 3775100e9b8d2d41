import { build } from "esbuild";

await build({
  // The client looks for worker.js in the folder that its own code is in.
  entryPoints: { page: "page.ts", worker: "tautline/worker" },
  outdir: "dist/esbuild",
  bundle: true,
  format: "esm",
  splitting: true,
  minify: true,
});
