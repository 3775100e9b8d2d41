import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { layerProblems } from "./layers.ts";
import { ROOT } from "./staged-package.ts";

test("the packages keep to their layers", () => {
  const folder = join(ROOT, "packages");
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".ts"));
  const sources = paths.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(folder, path), "utf8")]);
  expect(sources.length).toBeGreaterThan(100);
  expect(layerProblems(Object.fromEntries(sources))).toEqual([]);
});

test.each<[string, Record<string, string>]>([
  ["not in an earlier package", { "rtc/a.ts": 'import type { A } from "../server/index.ts";' }],
  ["not in an earlier package", { "rtc/a.ts": 'type A = import("../server/index.ts").A;' }],
  ["not in an earlier package", { "rtc/a.ts": 'await import("../../bench/main.ts");' }],
  ["instead of core/index.ts", { "server/rooms/a.ts": 'export * from "../../core/json.ts";' }],
  ["by relative path", { "cli/a.ts": 'import "tautline/server";' }],
  ["only for tests", { "core/a.ts": 'export { a } from "./testing/pair.ts";' }],
  ["no known package", { "extra/a.ts": "" }],
  ["browsers load it", { "client/index.ts": 'import "./a.ts";', "client/a.ts": 'import "../rtc/index.ts";' }],
  ["browsers load it", { "client/worker.ts": 'import "node:os";' }],
  ["A cycle: kcp/a.ts -> kcp/b.ts -> kcp/a.ts", { "kcp/a.ts": 'import "./b.ts";', "kcp/b.ts": 'import "./a.ts";' }],
  [
    "A cycle: core/a.ts -> core/b.ts",
    { "core/a.ts": 'import type { B } from "./b.ts";', "core/b.ts": 'import "./a.ts";' },
  ],
  ["A cycle", { "server/a.ts": 'type B = import("./b.ts").B;', "server/b.ts": 'export type { A } from "./a.ts";' }],
  ["host/a.ts imports node:crypto", { "host/a.ts": 'import { randomBytes } from "node:crypto";' }],
  ["host/a.ts imports node:http", { "host/a.ts": 'import type { IncomingMessage } from "node:http";' }],
  ["host/a.ts imports events", { "host/a.ts": 'import "events";' }],
  ["host/a.ts imports rtc/index.ts", { "host/a.ts": 'import "../rtc/index.ts";' }],
  ["host/a.ts imports cluster/index.ts", { "host/a.ts": 'import type { Cluster } from "../cluster/index.ts";' }],
  ["host/a.ts uses Buffer", { "host/a.ts": 'Buffer.byteLength("");' }],
  ["host/a.ts uses NodeJS", { "host/a.ts": "let timer: NodeJS.Timeout;" }],
  ["uses Buffer, but browsers load it", { "local/index.ts": 'Buffer.from("");' }],
  ["instead of client/index.ts", { "testing/a.ts": 'import "../client/options.ts";' }],
  ["both have a class Session", { "rtc/a.ts": "export class Session {}", "client/a.ts": "class Session {}" }],
  ["uses setTimeout", { "fec/a.ts": "const host = { setTimeout };" }],
  ["uses performance", { "sync/a.ts": "const nowMs = performance.now();" }],
  ["uses globalThis", { "bytes/a.ts": "globalThis.Date.now();" }],
  ["owns no timer", { "core/a.ts": 'import "node:dgram";' }],
  ["owns no timer", { "sync/a.ts": 'import "../client/index.ts";' }],
])("finds %j in case %#", (problem, sources) => {
  expect(layerProblems(sources)).toEqual([expect.stringContaining(problem)]);
});

test("allows tests, the client's Node side, and mere words", () => {
  const sources = {
    "kcp/a.test.ts": 'import "../cli/main.ts"; Date.now();',
    "kcp/testing/a.ts": 'import "../../netsim/random.ts";',
    "client/node.ts": 'import "../rtc/index.ts";',
    "core/a.ts": 'import type { B } from "./b.ts"; /* setTimeout */ queue.process("performance.now()");',
  };
  expect(layerProblems(sources)).toEqual([]);
});
