import { defineConfig } from "vitest/config";
import { sourceAliases } from "./vite.config.ts";

export default defineConfig({
  resolve: { alias: sourceAliases("node") },
  test: {
    include: ["{packages,examples,scripts,bench}/**/*.test.ts"],
    // One for each core. By default one is left idle, which on two cores halves the speed.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
