import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./e2e/support/browsers.ts";

/** These draw without a GPU and run bundlers, so they are limited by the CPU. */
const GAMES = ["guide.spec.ts", "io.spec.ts", "physics.spec.ts", "shooter*.spec.ts"];
/** These install and bundle. They start first, and use the processor while the network tests wait. */
const TOOLING = ["package.spec.ts", "recipes.spec.ts", "vite-plugin.spec.ts", "worker-vite.spec.ts"];

export default defineConfig({
  testDir: "e2e",
  // Also for the examples' files, whose own tsconfig.json would send them to the build and not to the sources.
  tsconfig: "./tsconfig.json",
  projects: [
    // One of them restarts a server 18 times, and beside the installs each restart takes about 5 s.
    { name: "tooling", testMatch: TOOLING, workers: 3, timeout: 240_000, expect: { timeout: 60_000 } },
    { name: "network", testMatch: "*.spec.ts", testIgnore: [...TOOLING, ...GAMES] },
    // Side by side they starve each other's servers, which then skip ticks and drop the players' inputs.
    { name: "games", testMatch: GAMES, workers: 1 },
  ],
  globalSetup: "./e2e/support/site.ts",
  // A test that passes only on a second try has found a bug.
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // Most of a network test is waiting, so six workers pay even on two cores.
  workers: 6,
  fullyParallel: true,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { launchOptions: chromiumOptions(), screenshot: "only-on-failure" },
});
