// HTTPS for pages that connect directly, with a self-signed certificate and browsers that accept it.

import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { request as forward, type RequestListener } from "node:http";
import { createServer, type Server } from "node:https";
import type { AddressInfo } from "node:net";
import puppeteer, { type Browser } from "puppeteer-core";
import { createIdentity } from "../packages/rtc/index.ts";
import { launchFirefox } from "./support/browsers.ts";

export function createHttpsServer(listener?: RequestListener): Server {
  const { key, certificate } = createIdentity();
  return createServer({ key: key.export({ type: "pkcs8", format: "pem" }), cert: String(certificate) }, listener);
}

/** Serves the test page again, over HTTPS. */
export async function serveHttpsSite(): Promise<{ url: string; close(): void }> {
  const server = createHttpsServer((request, response) => {
    const upstream = forward(new URL(request.url as string, process.env.TAUTLINE_TEST_SITE), (answer) => {
      answer.pipe(response.writeHead(answer.statusCode as number, answer.headers));
    });
    upstream.on("error", () => response.destroy()).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = (): void => server.close().closeAllConnections();
  return { url: `https://127.0.0.1:${(server.address() as AddressInfo).port}/`, close };
}

/** Firefox accepts such a certificate only if its driver asks for that as the session begins. */
export async function launchTrustingFirefox(extraPrefs?: Record<string, unknown>): Promise<Browser> {
  const launched = await launchFirefox(extraPrefs);
  const browserWSEndpoint = launched.wsEndpoint();
  await launched.disconnect();
  const browser = await puppeteer.connect({ browserWSEndpoint, protocol: "webDriverBiDi", acceptInsecureCerts: true });
  // Puppeteer waits for the end of a browser, and for its profile to go, only in the session that launched it.
  const firefox = launched.process() as ChildProcess;
  const profile = firefox.spawnargs.find((each) => each.includes("puppeteer_dev_firefox_profile")) as string;
  const [exited, quit] = [once(firefox, "exit"), browser.close.bind(browser)];
  browser.close = async () => {
    await quit();
    await exited;
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  };
  return browser;
}
