import { type Browser as ChromiumBrowser, chromium, type LaunchOptions } from "@playwright/test";
import puppeteer, { type Browser as FirefoxBrowser } from "puppeteer-core";
import { CHROMIUM_ARGS, FIREFOX_PREFS } from "tautline/netsim";
import { findChromium, findFirefox } from "../../scripts/find-browser.mjs";

export { findChromium, findFirefox };

/** Firefox's own traffic, beyond what Puppeteer's profile already turns off. */
const QUIET_FIREFOX_PREFS: Record<string, boolean | number | string> = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "browser.topsites.contile.enabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  // Some services have no switch. With no name resolving beyond this machine, they reach nothing.
  "network.dns.native-is-localhost": true,
};

/**
 * Even headless, Chromium loads two pages for the address bar's suggestions in each new window, which takes two seconds
 * of CPU for each test. It obeys only the last `--disable-features`, so they join the list that we have.
 */
const LEAN_CHROMIUM_ARGS = CHROMIUM_ARGS.map((arg) =>
  arg.startsWith("--disable-features=") ? `${arg},WebUIOmniboxPopup,WebUIOmniboxAimPopup` : arg,
);

/** How every test and benchmark here starts Chromium. */
export function chromiumOptions(extraArgs: string[] = []): LaunchOptions {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium found: run `node scripts/setup.mjs test`, or set CHROMIUM_PATH");
  return { executablePath, args: [...LEAN_CHROMIUM_ARGS, "--disable-quic", ...extraArgs] };
}

/** For a browser outside Playwright's own fixtures. */
export function launchChromium(extraArgs: string[] = []): Promise<ChromiumBrowser> {
  return chromium.launch(chromiumOptions(extraArgs));
}

/** Playwright drives only its own patched Firefox, so a stock one goes through Puppeteer. Skip on `!findFirefox()`. */
export function launchFirefox(extraPrefs: Record<string, unknown> = {}): Promise<FirefoxBrowser> {
  const executablePath = findFirefox();
  if (!executablePath) throw new Error("No Firefox found: put it on PATH, or set FIREFOX_PATH");
  const extraPrefsFirefox = { ...FIREFOX_PREFS, ...QUIET_FIREFOX_PREFS, ...extraPrefs };
  // The HTTPS sites of the tests sign their own certificates.
  return puppeteer.launch({
    browser: "firefox",
    executablePath,
    headless: true,
    extraPrefsFirefox,
    acceptInsecureCerts: true,
  });
}
