import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { sourceAliases } from "../../vite.config.ts";

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  // The built page then works from any folder of a static host.
  base: "./",
  cacheDir: "../../node_modules/.vite/shooter",
  // Only inside this repository: `tautline` comes from its sources.
  resolve: { alias: sourceAliases("browser") },
  worker: { format: "es" },
  // One `vite build` makes both the page and the server.
  builder: {},
  environments: {
    client: { build: { outDir: "dist/page" } },
    ssr: {
      // The rest goes into the bundle. These are native, or load parts that may be missing.
      resolve: { noExternal: true, external: ["koffi", "ws", "ioredis", "prom-client"] },
      build: {
        outDir: "dist",
        emptyOutDir: false,
        rolldownOptions: { input: { server: fileURLToPath(new URL("server/production.ts", import.meta.url)) } },
      },
    },
  },
});
