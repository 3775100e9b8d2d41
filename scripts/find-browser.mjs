import { accessSync, constants, statSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";

const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const FIREFOX_NAMES = ["firefox-esr", "firefox", "firefox.exe"];

/** The Chromium to test with: `$CHROMIUM_PATH`, else one on PATH, else Playwright's if it has been downloaded. */
export function findChromium() {
  return process.env.CHROMIUM_PATH || findOnPath(CHROMIUM_NAMES) || playwrightChromium();
}

/** The Firefox to test with: `$FIREFOX_PATH`, else one on PATH. */
export function findFirefox() {
  return process.env.FIREFOX_PATH || findOnPath(FIREFOX_NAMES);
}

/** The first of `names` that is a program on PATH. */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

function playwrightChromium() {
  // Loaded late, because the set-up script imports this file before anything is installed.
  const path = createRequire(import.meta.url)("@playwright/test").chromium.executablePath();
  return isProgram(path) ? path : undefined;
}

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
