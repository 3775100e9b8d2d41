import { beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../checks/staged-package.ts";
import { linkProblems, mentionProblems, unlistedPages } from "./links.ts";
import { contextFileOf, listingProblems, type Problem } from "./listings.ts";
import { Tree } from "./tree.ts";

const tree = Tree.ofCheckout(ROOT);

describe("links", () => {
  test.for(tree.pages)("%s", (page) => expect(linkProblems(tree, page)).toEqual([]));

  test("the index lists every page of the manual", () => expect(unlistedPages(tree)).toEqual([]));

  test("every page that the source names exists", () => expect(mentionProblems(tree)).toEqual([]));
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
