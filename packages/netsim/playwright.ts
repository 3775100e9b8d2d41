import {
  test as base,
  type PlaywrightTestArgs,
  type PlaywrightTestOptions,
  type PlaywrightWorkerArgs,
  type PlaywrightWorkerOptions,
  type TestType,
} from "@playwright/test";
import { CHROMIUM_ARGS, FIREFOX_PREFS } from "./browser-settings.ts";
import type { Conditions } from "./conditions.ts";
import { createRelay, type Relay } from "./relay.ts";

export { expect } from "@playwright/test";

export interface NetsimOptions {
  /** What the relay starts with. Set it with `test.use` or in a project. Default: a perfect link. */
  conditions: Conditions;
  /** Seeds the relay. Default 1. */
  relaySeed: number;
}

export interface NetsimFixtures {
  /** A UDP and TCP relay on loopback for this test alone. Call `setTarget` once the server listens. */
  relay: Relay;
}

/** Playwright's `test`, with a `relay` fixture and a browser that can reach it. Your own launch options are kept. */
export const test: TestType<
  PlaywrightTestArgs & PlaywrightTestOptions & NetsimOptions & NetsimFixtures,
  PlaywrightWorkerArgs & PlaywrightWorkerOptions
> = base.extend<NetsimOptions & NetsimFixtures>({
  conditions: [{}, { option: true }],
  relaySeed: [1, { option: true }],

  launchOptions: async ({ launchOptions, browserName }, use) => {
    const args = browserName === "chromium" ? [...CHROMIUM_ARGS, ...(launchOptions.args ?? [])] : launchOptions.args;
    await use({ ...launchOptions, args, firefoxUserPrefs: { ...FIREFOX_PREFS, ...launchOptions.firefoxUserPrefs } });
  },

  relay: async ({ conditions, relaySeed }, use) => {
    const relay = await createRelay({ conditions, seed: relaySeed, tcp: true });
    await use(relay);
    await relay.close();
  },
});
