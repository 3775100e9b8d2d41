import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");

test("every listing in the guide is one of these files, which are type-checked and played", () => {
  const listings = read("../../docs/guide.md").matchAll(/^```(?:ts|proto|html)\n(.*?)^```$/gms);
  const files = ["tiny.proto", "game.ts", "server.ts", "index.html", "client.ts"];
  expect(Array.from(listings, (listing) => listing[1])).toEqual(files.map(read));
});
