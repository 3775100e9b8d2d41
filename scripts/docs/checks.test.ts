import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../checks/staged-package.ts";
import { linkProblems, mentionProblems, unlistedPages } from "./links.ts";
import { listingProblems, type Problem } from "./listings.ts";
import { Tree } from "./tree.ts";

mkdirSync(join(ROOT, ".cache"), { recursive: true });
const scratch = mkdtempSync(join(ROOT, ".cache/docs-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function treeOf(files: Record<string, string>): Tree {
  const root = mkdtempSync(join(scratch, "tree-"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return new Tree(root, Object.keys(files));
}

describe("links", () => {
  const FILES = {
    "package.json": JSON.stringify({ files: ["docs", "examples/tiny", "!examples/*/*.test.ts"] }),
    "README.md": "",
    "docs/a b.md": "# A\n## The `send()` call, _again_\n## Limits\n## Limits\n```sh\n# Comment\n```",
    "bench/main.ts": "",
    "examples/tiny/game.ts": "",
    "examples/tiny/game.test.ts": "",
  };
  const check = (page: string, text: string) => linkProblems(treeOf({ ...FILES, [page]: text }), page);

  test.for([
    ["docs/b.md", "[x](a%20b.md#the-send-call-again) [x](a%20b.md#limits-1) [x](../README.md)"],
    ["docs/b.md", "# Top\n[x](#top) [x](../examples/tiny/) [x](https://game.example/gone.md) `[x](gone.md)`"],
    ["bench/README.md", "[x](main.ts) [x](../examples/tiny/game.test.ts)"],
    ["examples/tiny/README.md", "[x](./game.ts)"],
  ])("%s may say %j", ([page, text]) => expect(check(page, text)).toEqual([]));

  test.for([
    ["docs/b.md", "[x](gone.md)", "gone.md does not exist"],
    ["docs/b.md", "![x](gone.png)", "gone.png does not exist"],
    ["docs/b.md", '<p><img src="gone.png"></p>', "gone.png does not exist"],
    ["docs/b.md", "[x][y]\n\n[y]: gone.md", "gone.md does not exist"],
    ["docs/b.md", "| [x](gone.md) |\n| - |", "gone.md does not exist"],
    ["docs/b.md", "[x](#gone)", "#gone names no heading"],
    ["docs/b.md", "[x](a%20b.md#comment)", "a%20b.md#comment names no heading"],
    ["docs/b.md", "[x](/README.md)", "/README.md must be relative"],
    ["README.md", "[x](bench)", "bench is not in the package"],
    ["README.md", "[x](examples/tiny/game.test.ts)", "examples/tiny/game.test.ts is not in the package"],
    ["examples/tiny/README.md", "[x](../../README.md)", "../../README.md is outside the template"],
  ])("%s may not say %j", ([page, text, why]) => {
    expect(check(page, `Intro\n\n${text}`)).toEqual([`${page}:3: ${why}`]);
  });

  test("finds a page that the index leaves out", () => {
    const tree = treeOf({ "docs/README.md": "[A](a.md#top)", "docs/a.md": "", "docs/b.md": "", "README.md": "" });
    expect(unlistedPages(tree)).toEqual(["docs/b.md"]);
  });

  test("finds a missing page or heading that the source names", () => {
    const source = '// docs/a.md#top, https://game.example/docs/theirs.md\n"see docs/b.md"\n// docs/a.md#gone';
    expect(mentionProblems(treeOf({ "docs/a.md": "# Top", "main.ts": source }))).toEqual([
      "main.ts:2: docs/b.md does not exist",
      "main.ts:3: docs/a.md#gone names no heading",
    ]);
  });
});

describe("listings", () => {
  const block = (code: string, language = "ts") => `\`\`\`${language}\n${code}\n\`\`\`\n`;
  const CONTEXT =
    "export const score = 1;\nexport interface Player {\n  name: string;\n}\nexport const options: ErrorOptions = {};";
  const TRACKED = 'import { size } from "./size.ts";\nsize.length;';
  // Each page, and the start of each problem that it has.
  const CASES: Record<string, [text: string, ...problems: string[]]> = {
    fragment: [block('const ann: Player = { name: "Ann" };\nscore.toFixed();')],
    shadow: [block('const { a: [score] } = { a: ["high"] };\nscore.length;')],
    wrong: [`Intro\n\n${block("\nscore.length;", "typescript")}`, "5: TS2339"],
    lax: [block("const show = (player) => player;", "tsx"), "2: TS7006"],
    nested: ["- Item\n\n  ```ts\n  missing;\n  ```\n", "4: TS2304"],
    unparsable: [block("score;\nconst = 1;") + block("missing;"), "3: Unexpected token", "6: TS2304"],
    escaping: [
      block("score as any;\n// @ts-ignore\nmissing;"),
      "3: A listing may not silence",
      "2: A listing may not use",
    ],
    named: [block("// a.ts\nexport const a = 1;") + block('import { a } from "./a.ts";\na.length;'), "7: TS2339"],
    whole: [block("// a.ts\nscore;"), "3: TS2304"],
    own: [block('import { gone, score } from "../shared/game.js";'), "2: TS2305"],
    tracked: [block(TRACKED) + block(`// main.ts\n${TRACKED}`), "3: TS2339", "8: TS2339"],
    augmenting: [
      block("declare global {\n  var leaked: number;\n}\nleaked.length;") + block("leaked;"),
      "8: TS2304",
      "5: TS2339",
    ],
    narrowing: [block("declare global {\n  interface ErrorOptions {\n    code: number;\n  }\n}\noptions.code;")],
  };
  let problems: Problem[];
  const problemsOf = (page?: string) => problems.filter((problem) => problem.page === page).map(({ text }) => text);

  beforeAll(() => {
    const files: Record<string, string> = {
      "package.json": '{ "type": "module" }',
      "game/main.ts": `${TRACKED}\n`,
      "game/size.ts": "export const size = 1;\nmissing;",
      "docs/context.md": block("score;"),
      "scripts/docs/context/context.ts": "export const score: string = 1;",
    };
    for (const [name, [text]] of Object.entries(CASES)) {
      files[`docs/${name}.md`] = text;
      files[`scripts/docs/context/${name}.ts`] = CONTEXT;
    }
    problems = listingProblems(treeOf(files));
  });

  test.for(Object.keys(CASES))("judges the page called %s", (name) => {
    const expected = CASES[name].slice(1).map((start) => expect.stringContaining(`docs/${name}.md:${start}`));
    expect(problemsOf(`docs/${name}.md`)).toEqual(expected);
  });

  test("charges an error in a context file to its page", () => {
    expect(problemsOf("docs/context.md")).toEqual([expect.stringContaining("context/context.ts:1: TS2322")]);
  });

  test("reports an error in a file that a listing imports", () => {
    expect(problemsOf(undefined)).toEqual([expect.stringContaining("size.ts:2: TS2304")]);
  });
});
