import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "@playwright/test";

/** A user's configuration: it knows nothing of netsim's flags, and has one of its own. */
export default defineConfig({
  testMatch: "fixture.spec.ts",
  outputDir: join(tmpdir(), "tautline-netsim-fixture"),
  use: { launchOptions: { executablePath: process.env.CHROMIUM_PATH, args: ["--user-agent=mine"] } },
});
