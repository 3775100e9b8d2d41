// Times `connect` by each way, in turns. main.ts starts it inside a new network namespace, which is the client host.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import puppeteer, { type Browser } from "puppeteer-core";
import { build, type Rollup } from "vite";
import { chromiumOptions, findFirefox, launchFirefox } from "../../e2e/support/browsers.ts";
import { sourceAliases } from "../../vite.config.ts";
import { Child, nodeCommand } from "../harness/child.ts";
import { checkIsolated, SERVER, wireHosts } from "../harness/hosts.ts";
import type { LinkCalls } from "../harness/link-process.ts";
import { parseOptions } from "../options.ts";
import { ms, table, times, verdict } from "../report/format.ts";
import type { ServerCalls } from "./server-process.ts";

const RTT_MS = 100;
const DEFAULT_ROUNDS = 15;
const WAYS = {
  https: "by HTTPS",
  direct: "direct, fetching its code first",
  loaded: "direct, with its code loaded",
  http: "by plain HTTP, from an HTTP page",
};

type Way = keyof typeof WAYS;
type Servers = Awaited<ReturnType<ServerCalls["start"]>>;

async function bundlePage(): Promise<Record<string, string>> {
  const { output } = (await build({
    configFile: false,
    logLevel: "error",
    resolve: { alias: sourceAliases("browser") },
    build: {
      write: false,
      rolldownOptions: {
        input: fileURLToPath(new URL("page.ts", import.meta.url)),
        output: { entryFileNames: "page.js" },
      },
    },
  })) as Rollup.RollupOutput;
  return Object.fromEntries(output.flatMap((file) => ("code" in file ? [[`/${file.fileName}`, file.code]] : [])));
}

function launchChromium(): Promise<Browser> {
  // With the driver's own switch Chromium would shake hands twice, which would flatter the direct way.
  const trust = "--ignore-certificate-errors";
  const { executablePath, args } = chromiumOptions(process.getuid?.() === 0 ? [trust, "--no-sandbox"] : [trust]);
  return puppeteer.launch({ executablePath, args, networkEnabled: false });
}

/** The median of each way. The first round only warms the browser up. */
async function measure(browser: Browser, { ports, directUrl }: Servers, rounds: number): Promise<Record<Way, number>> {
  const samples: Record<Way, number[]> = { https: [], direct: [], loaded: [], http: [] };
  const tab = await browser.newPage();
  const visit = async (pageUrl: string, url: string, ...ways: Way[]): Promise<void> => {
    await server.call("hangUp", undefined);
    await sleep(RTT_MS);
    await tab.goto(pageUrl);
    for (const way of ways) samples[way].push((await tab.evaluate(`timeConnect(${JSON.stringify(url)})`)) as number);
  };
  const securePage = `https://${SERVER.address}:${ports.httpsSite}/`;
  for (let round = 0; round <= rounds; round++) {
    await visit(securePage, `https://${SERVER.address}:${ports.https}`, "https");
    await visit(securePage, directUrl, "direct", "loaded");
    await visit(`http://${SERVER.address}:${ports.httpSite}/`, `http://${SERVER.address}:${ports.http}`, "http");
  }
  const median = (way: Way): number => samples[way].slice(1).sort((a, b) => a - b)[rounds >> 1];
  return { https: median("https"), direct: median("direct"), loaded: median("loaded"), http: median("http") };
}

checkIsolated();
const { seeds: rounds = DEFAULT_ROUNDS, tcp } = parseOptions();
const link = new Child<LinkCalls>(nodeCommand(new URL("../harness/link-process.ts", import.meta.url)));
const [scripts] = await Promise.all([bundlePage(), link.ready]);
const host = await wireHosts(tcp ?? readFileSync("/proc/sys/net/ipv4/tcp_congestion_control", "utf8").trim());
const server = new Child<ServerCalls>([...host.enter, ...nodeCommand(new URL("server-process.ts", import.meta.url))]);
try {
  const servers = await server.call("start", scripts);
  await link.call("open", [{ ports: Object.values(servers.ports), seed: 1, conditions: { rttMs: RTT_MS } }]);
  const launchExactFirefox = () => launchFirefox({ "privacy.reduceTimerPrecision": false });
  if (!findFirefox()) console.log("direct-connect: there is no Firefox, so only Chromium is measured");
  for (const launch of findFirefox() ? [launchChromium, launchExactFirefox] : [launchChromium]) {
    const browser = await launch();
    try {
      const took = await measure(browser, servers, rounds);
      console.log(`\ndirect-connect: ${await browser.version()}, ${RTT_MS} ms round trip, median of ${rounds}`);
      console.log(
        table(
          Object.entries(WAYS).map(([way, name]) => [name, ms(took[way as Way])]),
          1,
        ),
      );
      verdict(
        took.direct <= took.https,
        `${WAYS.direct}: ${times(took.direct / took.https)} the time ${WAYS.https}, at most 1x`,
      );
      verdict(
        took.loaded <= took.http,
        `${WAYS.loaded}: ${times(took.loaded / took.http)} the time by plain HTTP, at most 1x`,
      );
    } finally {
      await browser.close();
    }
  }
} finally {
  server.kill();
  link.kill();
  host.close();
}
