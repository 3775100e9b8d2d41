import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ProtoGenerator } from "./proto.ts";

const proto = (body: string) => `syntax = "proto3";\n${body}\n`;

function project(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), "tautline proto-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  for (const [path, text] of Object.entries(files)) write(path, text);
  mkdirSync(join(root, "node_modules"), { recursive: true });
  symlinkSync(realpathSync("node_modules/protobufjs-cli"), join(root, "node_modules/protobufjs-cli"), "junction");
  return { root, write, read: (path: string) => readFileSync(join(root, path), "utf8") };
}

test("generates again when a file or what it imports has changed, and not for other line ends", async () => {
  const game = proto('import "common.proto";\nmessage Dot { Point at = 1; }');
  const { root, write, read } = project({
    "shared/game.proto": game,
    "shared/common.proto": proto("message Point { float x = 1; }"),
    "node_modules/other/broken.proto": "nonsense",
    "shared/.#game.proto": "an editor's lock",
  });
  const generator = new ProtoGenerator(true);
  await generator.update(root);
  expect(read("generated/game.d.ts")).toContain("class Dot");

  write("generated/game.d.ts", "untouched");
  write("shared/game.proto", game.replaceAll("\n", "\r\n"));
  await generator.update(root);
  expect(read("generated/game.d.ts")).toBe("untouched");

  write("shared/common.proto", `\ufeff${proto("message Point { float x = 1; float altitude = 2; }")}`);
  await generator.update(root);
  expect(read("generated/game.js")).toContain("altitude");
});

test("a mistake is named by its file, leaves the old code in place, and can be mended", async () => {
  const { root, write, read } = project({ "a.proto": proto("message A {}") });
  const generator = new ProtoGenerator(true);
  await generator.update(root);
  const old = read("generated/a.js");
  write("a.proto", proto("message A { Missing b = 1; }"));
  await expect(generator.update(root)).rejects.toThrow(/^a\.proto: .*Missing/);
  expect(read("generated/a.js")).toBe(old);

  write("a.proto", proto("message B {}"));
  await generator.update(root);
  expect(read("generated/a.d.ts")).toContain("class B");
  write("more/a.proto", proto(""));
  await expect(generator.update(root)).rejects.toThrow(/a\.proto would both make generated\/a\.js/);
});

test("a command runs once for each change, and its output explains a failure", async () => {
  const script = `const fs = require("fs");
    if (fs.readFileSync("a.proto", "utf8") === "bad") { console.log("a.proto:1 is bad"); process.exit(1); }
    fs.appendFileSync("runs", "x");`;
  const { root, write, read } = project({ "a.proto": "one", "make.cjs": script });
  const generator = new ProtoGenerator("node make.cjs");
  await Promise.all([generator.update(root), generator.update(root)]);
  expect(read("runs")).toBe("x");
  write("a.proto", "bad");
  await expect(generator.update(root)).rejects.toThrow("a.proto:1 is bad");
  write("a.proto", "one");
  await generator.update(root);
  expect(read("runs")).toBe("xx");
  write("a.proto", "bad");
  await new ProtoGenerator(false).update(root);
  expect(() => read("generated/a.js")).toThrow("ENOENT");
});
