import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The files of a repository. Paths are relative to `root`, with forward slashes. */
export class Tree {
  readonly root: string;
  readonly files: ReadonlySet<string>;

  /** What git tracks, and the new files that it would add. */
  static ofCheckout(root: string): Tree {
    const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
    const paths = execFileSync("git", args, { cwd: root, encoding: "utf8" }).split("\0");
    const present = paths.filter((path) => path !== "" && existsSync(join(root, path)));
    return new Tree(root, present);
  }

  constructor(root: string, files: Iterable<string>) {
    this.root = root;
    this.files = new Set(files);
  }

  /** Every Markdown file but the reports in api/, which API Extractor writes and a test of their own compares. */
  get pages(): string[] {
    return this.matching(/\.md$/).filter((path) => !path.endsWith(".api.md"));
  }

  matching(pattern: RegExp): string[] {
    return [...this.files].filter((path) => pattern.test(path));
  }

  read(path: string): string {
    return readFileSync(join(this.root, path), "utf8").replaceAll("\r\n", "\n");
  }
}
