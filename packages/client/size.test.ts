import { gzipSync } from "node:zlib";
import { build, type Rolldown } from "vite";
import { expect, test } from "vitest";

const MAX_GZIPPED_BYTES = 32_200;

test("a page that imports all of tautline and tautline/client loads at most 32.2 kB before it connects", async () => {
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
    // As in a page's build, code that an on-demand chunk shares stays in the entry.
    build: {
      write: false,
      minify: true,
      rolldownOptions: { input: "entry", preserveEntrySignatures: "allow-extension" },
    },
  })) as Rolldown.RolldownOutput;

  // Vite emits a worker as an asset, which only a game that asks for it downloads.
  const chunks = output.filter((file) => file.type === "chunk");
  const atOnce = new Set([chunks[0]]);
  for (const { imports } of atOnce) for (const chunk of chunks) if (imports.includes(chunk.fileName)) atOnce.add(chunk);
  const onDemand = chunks.filter((chunk) => !atOnce.has(chunk));
  const bytesOf = (some) => [...some].reduce((sum, { code }) => sum + gzipSync(code).length, 0);

  expect(chunks[0].exports).toEqual(expect.arrayContaining(["connect", "defineProtocol"]));
  expect(onDemand.map(({ name }) => name).sort()).toEqual(["direct", "migration", "setup"]);
  expect(bytesOf(atOnce)).toBeLessThanOrEqual(MAX_GZIPPED_BYTES);
  console.log(
    `${bytesOf(atOnce)} B minified and gzipped`,
    ...onDemand.map((each) => `${each.name} ${bytesOf([each])} B`),
  );
});
