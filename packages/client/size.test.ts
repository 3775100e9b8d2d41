import { gzipSync } from "node:zlib";
import { build, type Rolldown } from "vite";
import { expect, test } from "vitest";

const MAX_GZIPPED_BYTES = 30_000;

test("all of tautline and tautline/client, with their dependencies, is at most 30 kB in a browser", async () => {
  const source = 'export * from "tautline"; export * from "tautline/client";';
  const { output } = (await build({
    logLevel: "silent",
    plugins: [
      {
        name: "entry",
        resolveId: (id) => (id === "entry" ? id : undefined),
        load: (id) => (id === "entry" ? source : undefined),
      },
    ],
    build: { write: false, minify: true, rolldownOptions: { input: "entry", preserveEntrySignatures: "strict" } },
  })) as Rolldown.RolldownOutput;

  // Vite emits a worker as an asset, which only a game that asks for it downloads.
  const chunks = output.filter((file) => file.type === "chunk");
  const bytes = chunks.reduce((sum, { code }) => sum + gzipSync(code).length, 0);
  expect(chunks[0].exports).toEqual(expect.arrayContaining(["connect", "defineProtocol"]));
  expect(bytes).toBeLessThanOrEqual(MAX_GZIPPED_BYTES);
  console.log(`${bytes} B minified and gzipped`);
});
