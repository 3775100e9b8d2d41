import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { findChromium } from "../../scripts/find-browser.mjs";

test("the fixture works under a user's own Playwright configuration", async () => {
  const cli = createRequire(import.meta.url).resolve("@playwright/test/cli");
  const config = fileURLToPath(new URL("testing/playwright.config.ts", import.meta.url));
  const env = { ...process.env, CHROMIUM_PATH: findChromium() };
  const { stdout } = await promisify(execFile)(process.execPath, [cli, "test", "--config", config], { env }).catch(
    (failure: { stdout: string }) => failure,
  );
  expect(stdout).toContain("1 passed");
});
