import { readFileSync } from "node:fs";
import { join } from "node:path";
import semver from "semver";
import type { Manifest } from "../staged-package.ts";

export interface Package extends Manifest {
  readonly folder: string;
}

/** The released file and today's, which the same import leads to. */
export interface EntryPoint {
  readonly name: string;
  readonly old: string;
  readonly now: string;
}

export function readPackage(folder: string): Package {
  return { ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder };
}

function conditions(target: Manifest["exports"][string] = {}): Record<string, string> {
  return typeof target === "string" ? { default: target } : target;
}

/** A new condition takes over some users of the released default, so it is paired with that. */
export function entryPoints(old: Package, now: Package): EntryPoint[] {
  return Object.entries(old.exports).flatMap(([subpath, target]) =>
    Object.entries(conditions(now.exports[subpath])).flatMap(([condition, file]) => {
      const released = conditions(target)[condition] ?? conditions(target).default;
      if (!released?.endsWith(".js")) return [];
      const name = old.name + subpath.slice(1) + (condition === "default" ? "" : ` (${condition})`);
      return { name, old: join(old.folder, released), now: join(now.folder, file) };
    }),
  );
}

/** What package.json has lost, or asks of a user that it did not. */
export function manifestBreaks(old: Package, now: Package): string[] {
  const breaks: string[] = [];
  for (const [subpath, target] of Object.entries(old.exports)) {
    const name = old.name + subpath.slice(1);
    const lost = Object.keys(conditions(target)).filter((condition) => !conditions(now.exports[subpath])[condition]);
    if (!now.exports[subpath]) breaks.push(`${name}: removed`);
    else breaks.push(...lost.map((condition) => `${name} (${condition}): removed`));
  }
  for (const field of ["engines", "peerDependencies"] as const) {
    for (const [name, range] of Object.entries(now[field] ?? {})) {
      const released = old[field]?.[name] ?? (field === "engines" ? "*" : range);
      if (!semver.subset(released, range)) breaks.push(`${field}.${name}: ${range} leaves out some of ${released}`);
    }
  }
  const needs = ({ peerDependencies, peerDependenciesMeta }: Package): string[] =>
    Object.keys(peerDependencies ?? {}).filter((name) => !peerDependenciesMeta?.[name]?.optional);
  const added = needs(now).filter((name) => !needs(old).includes(name));
  return [...breaks, ...added.map((name) => `peerDependencies.${name}: is required`)];
}
