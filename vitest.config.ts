import { defineConfig } from "vitest/config";
import { sourceAliases } from "./vite.config.ts";

export default defineConfig({
  resolve: { alias: sourceAliases("node") },
  test: { include: ["{packages,examples,scripts,bench}/**/*.test.ts"], testTimeout: 60_000, hookTimeout: 60_000 },
});
