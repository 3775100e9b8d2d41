import { execFileSync, execSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export interface Manifest {
  name: string;
  files: string[];
  exports: Record<string, string | Record<string, string>>;
  bin?: Record<string, string>;
  engines?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
}

/** A package in a temporary folder, so that checking it leaves the checkout alone. */
export class StagedPackage {
  readonly folder = mkdtempSync(join(tmpdir(), "tautline-package-"));

  /** Tautline itself, freshly built. */
  static build(): StagedPackage {
    const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    // Some versions of npm run `prepare` even when told to ignore scripts.
    const staged = new StagedPackage({ ...manifest, scripts: {} });
    for (const name of [...manifest.files, "README.md", "LICENSE"]) {
      if (name !== "dist" && existsSync(join(ROOT, name)))
        cpSync(join(ROOT, name), join(staged.folder, name), { recursive: true });
    }
    try {
      execFileSync(process.execPath, [join(ROOT, "scripts/build.mjs"), join(staged.folder, "dist")], {
        stdio: "inherit",
      });
    } catch (error) {
      staged.remove();
      throw error;
    }
    return staged;
  }

  readonly manifest: Manifest;

  constructor(manifest: Manifest) {
    this.manifest = manifest;
    writeFileSync(join(this.folder, "package.json"), JSON.stringify(manifest));
    symlinkSync(join(ROOT, "node_modules"), join(this.folder, "node_modules"), "junction");
  }

  /** The tarball that `npm publish` would upload. */
  pack(): Uint8Array<ArrayBuffer> {
    const options = { cwd: this.folder, encoding: "utf8" } as const;
    const name = execSync("npm pack --silent --offline --no-update-notifier", options).trim();
    return new Uint8Array(readFileSync(join(this.folder, name)));
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
