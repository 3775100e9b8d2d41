import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";
import { expect, test } from "vitest";

/** A bundle of one export of this package. */
async function bundleOf(name: string): Promise<string> {
  const index = JSON.stringify(fileURLToPath(new URL("index.ts", import.meta.url)));
  const entry = {
    name: "entry",
    resolveId: (id: string) => (id === "entry" ? id : null),
    load: (id: string) => (id === "entry" ? `import { ${name} } from ${index}; console.log(${name});` : null),
  };
  const result = await build({
    configFile: false,
    logLevel: "silent",
    plugins: [entry],
    build: { write: false, rolldownOptions: { input: "entry" } },
  });
  return (result as Rolldown.RolldownOutput).output[0].code;
}

test("a bundle holds the WebAssembly module only if it asks for the fastest kernel", async () => {
  const magic = btoa("\0as");
  expect(await bundleOf("fastestKernel")).toContain(magic);
  expect(await bundleOf("scalarKernel")).not.toContain(magic);
});
