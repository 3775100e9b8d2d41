import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import puppeteer, { type Browser } from "puppeteer-core";
import { build, type Rollup } from "vite";
import { WebSocketServer } from "ws";
import { chromiumOptions, launchFirefox } from "../../e2e/support/browsers.ts";
import { sourceAliases } from "../../vite.config.ts";
import type { BrowserName } from "../types.ts";
import { monotonicMs } from "./child.ts";
import type { Ends } from "./ends.ts";

const HTML = '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/page.js"></script>';

export interface Site {
  url: string;
  close(): void;
}

/** Bundles the page and the named contenders, and serves them, and the clock, on the client host's loopback. */
export async function serveSite(modules: string[]): Promise<Site> {
  const source = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
  const entry: Record<string, string> = { page: source("page.ts") };
  for (const name of modules) entry[`${name}.client`] = source(`../contenders/${name}.client.ts`);
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "error",
    resolve: { alias: sourceAliases("browser") },
    build: { write: false, lib: { entry, formats: ["es"], fileName: (_format, name) => `${name}.js` } },
  })) as Rollup.RollupOutput[];
  const server = createServer((request, response) => {
    const file = output.find(({ fileName }) => request.url === `/${fileName}`);
    if (file)
      response.writeHead(200, { "content-type": "text/javascript" }).end("code" in file ? file.code : file.source);
    else response.writeHead(200, { "content-type": "text/html" }).end(HTML);
  });
  new WebSocketServer({ server }).on("connection", (socket) => {
    socket.on("message", () => socket.send(String(monotonicMs())));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => server.close() };
}

/** Network inspection is off: with it, Chromium would report every WebSocket frame to the driver. */
export function launch(name: BrowserName): Promise<Browser> {
  if (name === "firefox") return launchFirefox({ "privacy.reduceTimerPrecision": false });
  const { executablePath, args } = chromiumOptions(process.getuid?.() === 0 ? ["--no-sandbox"] : []);
  return puppeteer.launch({ executablePath, args, networkEnabled: false, protocolTimeout: 0 });
}

/** Loads a fresh page, and waits until it has set its clock. */
export async function openPage(browser: Browser, site: Site): Promise<Ends & { close(): Promise<void> }> {
  const page = await browser.newPage();
  page.on("pageerror", (error) => console.error("In the page:", error));
  await page.goto(site.url);
  await page.evaluate("ends.then(() => {})");
  async function call<T>(name: keyof Ends, argument: unknown): Promise<T> {
    const script = `ends.then((ends) => ends.${name}(${JSON.stringify(argument)})).then((result) => JSON.stringify([result]))`;
    return JSON.parse((await page.evaluate(script)) as string)[0];
  }
  return { open: (plans) => call("open", plans), run: (timing) => call("run", timing), close: () => page.close() };
}
