import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./e2e/support/browsers.ts";

export default defineConfig({
  testDir: "e2e",
  testMatch: "**/*.spec.ts",
  globalSetup: "./e2e/support/site.ts",
  // A test that passes only on a second try has found a bug.
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // Most of a network test is waiting, so four workers pay even on two cores.
  workers: 4,
  fullyParallel: true,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { launchOptions: chromiumOptions(), screenshot: "only-on-failure" },
});
