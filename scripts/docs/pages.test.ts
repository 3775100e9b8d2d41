import { posix } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { type Manifest, ROOT } from "../checks/staged-package.ts";
import { linkProblems, mentionProblems, unlistedPages } from "./links.ts";
import { contextFileOf, listingProblems, type Problem } from "./listings.ts";
import { Tree } from "./tree.ts";

const tree = Tree.ofCheckout(ROOT);

describe("links", () => {
  test.for(tree.pages)("%s", (page) => expect(linkProblems(tree, page)).toEqual([]));

  test("the index lists every page of the manual", () => expect(unlistedPages(tree)).toEqual([]));

  test("every page that the source names exists", () => expect(mentionProblems(tree)).toEqual([]));
});

test("docs/api.md names every entry point", () => {
  const { exports }: Manifest = JSON.parse(tree.read("package.json"));
  const names = Object.keys(exports).map((subpath) => posix.join("tautline", subpath));
  const page = tree.read("docs/api.md");
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual(["tautline/package.json"]);
});

describe("listings", () => {
  let problems: Problem[];
  const problemsOf = (page?: string) => problems.filter((problem) => problem.page === page).map(({ text }) => text);

  beforeAll(() => {
    problems = listingProblems(tree);
  });

  test.for(tree.pages)("%s", (page) => expect(problemsOf(page)).toEqual([]));

  test("the files that they import compile", () => expect(problemsOf(undefined)).toEqual([]));

  test("every context file has a page", () => {
    const expected = new Set(tree.pages.map(contextFileOf));
    expect(tree.matching(/^scripts\/docs\/context\//).filter((file) => !expected.has(file))).toEqual([]);
  });
});
