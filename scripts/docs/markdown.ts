import GithubSlugger from "github-slugger";
import MarkdownIt from "markdown-it";
import { type DefaultTreeAdapterTypes, parseFragment } from "parse5";

export interface Link {
  readonly target: string;
  /** The first line of the paragraph or table row that holds it, from 1. */
  readonly line: number;
}

export interface CodeBlock {
  readonly language: string;
  readonly code: string;
  /** The line of the page on which the code starts, from 1. */
  readonly line: number;
}

export interface Page {
  /** Links and images, in Markdown or in HTML. */
  readonly links: Link[];
  readonly anchors: Set<string>;
  readonly blocks: CodeBlock[];
}

const markdown = new MarkdownIt({ html: true });

export function parsePage(text: string): Page {
  const page: Page = { links: [], anchors: new Set(), blocks: [] };
  const slugger = new GithubSlugger();
  let line = 1;

  function noteAttribute(name: string, value: string): void {
    if (name === "href" || name === "src") page.links.push({ target: value, line });
    if (name === "id" || name === "name") page.anchors.add(value);
  }

  function noteHtml(node: DefaultTreeAdapterTypes.Node): void {
    if ("attrs" in node) for (const { name, value } of node.attrs) noteAttribute(name, value);
    if ("childNodes" in node) node.childNodes.forEach(noteHtml);
  }

  const tokens = markdown.parse(text, {});
  tokens.forEach((token, index) => {
    if (token.map) line = token.map[0] + 1;
    const children = token.children ?? [];
    if (token.type === "fence") {
      const [language] = token.info.trim().toLowerCase().split(/\W/);
      page.blocks.push({ language, code: token.content, line: line + 1 });
    }
    if (tokens[index - 1]?.type === "heading_open") {
      const words = children.filter(({ type }) => type === "text" || type === "code_inline");
      page.anchors.add(slugger.slug(words.map(({ content }) => content).join("")));
    }
    for (const { type, attrs, content } of [token, ...children]) {
      for (const [name, value] of attrs ?? []) noteAttribute(name, String(value));
      if (type === "html_block" || type === "html_inline") noteHtml(parseFragment(content));
    }
  });
  return page;
}
