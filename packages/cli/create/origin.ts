import { existsSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { InvalidArgumentError } from "commander";
import { isInRegistry, parseSpec } from "./spec.ts";

interface Manifest {
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

interface Lockfile {
  packages?: Record<string, { resolved?: string }>;
}

/**
 * A dependency that installs the copy of Tautline whose real path is `root`, or undefined if nothing records one.
 * It is never a version alone: the name `tautline` in the registry is not ours.
 */
export function findOrigin(root: string): string | undefined {
  const parts = root.split(sep);
  const depth = parts.indexOf("node_modules");
  // A clone, whether it is run in place or through the link that installing a folder makes.
  if (depth < 0) return `file:${root}`;

  // npx and `pnpm dlx` also install into a project, which they keep in their caches.
  const project = parts.slice(0, depth).join(sep) + sep;
  // npm's record of what it installed has the very commit of a git URL. Other package managers leave only package.json.
  const lockfile = readJson<Lockfile>(join(project, "node_modules/.package-lock.json"));
  const manifest = readJson<Manifest>(join(project, "package.json"));
  const spec =
    lockfile?.packages?.[relative(project, root).replaceAll(sep, "/")]?.resolved ??
    manifest?.dependencies?.tautline ??
    manifest?.devDependencies?.tautline;
  try {
    return spec && !isInRegistry(spec, project) ? parseSpec(spec, project) : undefined;
  } catch (error) {
    // The tarball has since been deleted, or the spec is one like `catalog:`, which means nothing in another project.
    if (error instanceof InvalidArgumentError) return undefined;
    throw error;
  }
}

function readJson<Shape>(path: string): Shape | undefined {
  // npm accepts a byte order mark, which TextDecoder drops.
  return existsSync(path) ? JSON.parse(new TextDecoder().decode(readFileSync(path))) : undefined;
}
