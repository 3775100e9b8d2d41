import { expect, test } from "vitest";
import { ROOT } from "../../scripts/checks/staged-package.ts";
import { parsePage } from "../../scripts/docs/markdown.ts";
import { Tree } from "../../scripts/docs/tree.ts";

const FOLDER = "examples/recipes/";
const NAME_LINE = /^(?:\/\/|<!--) (\S+).*\n/;

test("the named listings of docs/recipes.md are these files, and all of them", () => {
  const tree = Tree.ofCheckout(ROOT);
  const listings = parsePage(tree.read("docs/recipes.md")).blocks.flatMap(({ code }) => {
    const name = NAME_LINE.exec(code)?.[1];
    return name ? [[FOLDER + name, code.replace(NAME_LINE, "")]] : [];
  });
  const files = tree.matching(/^examples\/recipes\/.*(?<!\.test)\.(tsx?|js|html)$/);
  expect(Object.fromEntries(listings)).toEqual(Object.fromEntries(files.map((path) => [path, tree.read(path)])));
});
