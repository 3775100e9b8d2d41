import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { serveFiles } from "./page-files.ts";

async function serve() {
  const root = mkdtempSync(join(tmpdir(), "tautline-files-"));
  const page = join(root, "page");
  mkdirSync(join(page, "assets"), { recursive: true });
  writeFileSync(join(root, "server.js"), "private");
  writeFileSync(join(page, "index.html"), "page");
  writeFileSync(join(page, "assets/a-Bx_9-k2L.js"), "script");
  writeFileSync(join(page, "assets/map.json"), "copied from public/");
  const http = createServer(serveFiles(page)).listen({ host: "127.0.0.1", port: 0 });
  await once(http, "listening");
  onTestFinished(() => {
    http.close().closeAllConnections();
    rmSync(root, { recursive: true });
  });
  // Not fetch, which would tidy the path.
  async function ask(path, headers = {}) {
    const [response] = await once(get({ host: "127.0.0.1", port: http.address().port, path, headers }), "response");
    return { status: response.statusCode, body: await text(response), cache: response.headers["cache-control"] };
  }
  return { page, ask };
}

test("a browser may keep an asset whose name has a hash, and asks for all else each time", async () => {
  const { ask } = await serve();
  expect(await ask("/?from=friend")).toEqual({ status: 200, body: "page", cache: "no-cache" });
  expect(await ask("/assets/a-Bx_9-k2L.js")).toMatchObject({ body: "script", cache: "max-age=31536000, immutable" });
  expect(await ask("/assets/map.json")).toMatchObject({ status: 200, cache: "no-cache" });
});

test("an unreadable file or an odd request fails alone, and nothing outside the folder is served", async () => {
  const { page, ask } = await serve();
  symlinkSync("loop.js", join(page, "loop.js"));
  expect(await ask("/loop.js")).toMatchObject({ status: 500, body: "" });
  const outside = ["/../server.js", "/assets/../../server.js", "/%2e%2e/server.js", "/..\\server.js"];
  for (const path of [...outside, "/gone.js", "/assets", "/index.html/x", "/%", `/${"a".repeat(300)}`]) {
    expect(await ask(path), path).toEqual({ status: 404, body: "", cache: "no-store" });
  }
  expect(await ask("/", { range: "bytes=3-1" })).toMatchObject({ status: 416, body: "" });
  expect(await ask("/")).toMatchObject({ status: 200, body: "page" });
});
