import { posix } from "node:path";
import { type Link, parsePage } from "./markdown.ts";
import type { Tree } from "./tree.ts";

const INDEX = "docs/README.md";
/** npm packs these whatever `files` says. */
const ALWAYS_SHIPPED = ["README.md", "LICENSE", "package.json"];
/** Has a scheme or a host. Such links are never fetched. */
const EXTERNAL = /^([a-z][a-z\d+.-]*:|\/\/)/i;
const TEXT_FILES = /\.([cm]?[jt]sx?|json|md|html|proto|ya?ml|sh)$/;

const isWithin = (path: string, folder: string): boolean => `${path}/`.startsWith(`${folder}/`);

/** Whether the package holds this file or folder. As in npm, the last pattern that matches decides. */
function ships(tree: Tree, path: string): boolean {
  const patterns: string[] = [...JSON.parse(tree.read("package.json")).files, ...ALWAYS_SHIPPED];
  const shipsFile = (file: string): boolean => {
    const deciding = patterns.findLast((pattern) => {
      const glob = posix.join(pattern.replace(/^!/, ""), ".");
      return posix.matchesGlob(file, glob) || posix.matchesGlob(file, `${glob}/**`);
    });
    return deciding !== undefined && !deciding.startsWith("!");
  };
  return [...tree.files].some((file) => isWithin(file, path) && shipsFile(file));
}

function destinationOf(page: string, { target }: Link): { path: string; anchor: string } {
  const [address, anchor = ""] = target.split("#").map(decodeURIComponent);
  const [file] = address.split("?");
  return { path: file === "" ? page : posix.join(posix.dirname(page), file, "."), anchor };
}

function localLinks(tree: Tree, page: string): Link[] {
  return parsePage(tree.read(page)).links.filter(({ target }) => !EXTERNAL.test(target));
}

function whyMissing(tree: Tree, path: string, anchor: string): string | undefined {
  if (![...tree.files].some((file) => isWithin(file, path))) return "does not exist";
  if (anchor === "") return undefined;
  return path.endsWith(".md") && parsePage(tree.read(path)).anchors.has(anchor) ? undefined : "names no heading";
}

/** The links of a page that are broken here, in the installed package, or in a project made from a template. */
export function linkProblems(tree: Tree, page: string): string[] {
  const isShipped = ships(tree, page);
  // The examples that ship are the templates, and `tautline create` copies one folder alone.
  const template = isShipped ? /^examples\/[^/]+/.exec(page)?.[0] : undefined;

  function whyBroken(link: Link): string | undefined {
    if (link.target.startsWith("/")) return "must be relative";
    const { path, anchor } = destinationOf(page, link);
    const missing = whyMissing(tree, path, anchor);
    if (missing) return missing;
    if (template && !isWithin(path, template)) return "is outside the template";
    return isShipped && !ships(tree, path) ? "is not in the package" : undefined;
  }

  return localLinks(tree, page).flatMap((link) => {
    const why = whyBroken(link);
    return why ? [`${page}:${link.line}: ${link.target} ${why}`] : [];
  });
}

/** The pages of the manual that its index does not link to. */
export function unlistedPages(tree: Tree): string[] {
  const links = tree.files.has(INDEX) ? localLinks(tree, INDEX) : [];
  const listed = new Set([INDEX, ...links.map((link) => destinationOf(INDEX, link).path)]);
  return tree.pages.filter((page) => isWithin(page, "docs") && !listed.has(page));
}

/** Pages of the manual that a comment, a message or plain text names, and that do not exist. */
export function mentionProblems(tree: Tree): string[] {
  // The first alternative consumes URLs, which name the manuals of other projects.
  const mention = /https?:\/\/\S+|\b(docs\/[\w-]+\.md)(?:#([\w-]+))?/g;
  // The checks' own comments and tests name imaginary pages.
  const files = tree.matching(TEXT_FILES).filter((file) => !isWithin(file, "scripts/docs"));
  return files.flatMap((file) => {
    const text = tree.read(file);
    return [...text.matchAll(mention)].flatMap(({ 0: whole, 1: path, 2: anchor = "", index }) => {
      const why = path && whyMissing(tree, path, anchor);
      return why ? [`${file}:${text.slice(0, index).split("\n").length}: ${whole} ${why}`] : [];
    });
  });
}
