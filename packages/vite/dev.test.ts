import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createLogger, createServer } from "vite";
import { expect, onTestFinished, test, vi } from "vitest";
import { tautline } from "./index.ts";

test("a server that has failed is tried again after a save of code, and not after a write of its own data", async () => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "tautline-dev-")));
  const errors: string[] = [];
  const seen: string[] = [];
  const vite = await createServer({
    root,
    configFile: false,
    mode: "development",
    customLogger: { ...createLogger("silent"), error: (text) => errors.push(text) },
    server: { host: "127.0.0.1", port: 0 },
    plugins: [tautline({ panel: false }), { name: "witness", hotUpdate: ({ file }) => void seen.push(file) }],
  });
  onTestFinished(() => vite.close().then(() => rmSync(root, { recursive: true })));
  await vite.listen();
  // A login waits for any restart that is under way.
  const failuresAfter = async (file: string) => {
    writeFileSync(join(root, file), "");
    await vi.waitUntil(() => seen.filter((each) => each.endsWith(file)).length >= 3, 30_000);
    await fetch(`${vite.resolvedUrls?.local[0]}tautline`, { method: "POST" });
    return errors.length;
  };

  await vi.waitUntil(() => errors.length > 0, 30_000);
  expect(errors[0]).toContain("server.ts does not exist");
  expect(await failuresAfter("scores.json")).toBe(1);
  expect(await failuresAfter("page.ts")).toBeGreaterThan(1);
});
