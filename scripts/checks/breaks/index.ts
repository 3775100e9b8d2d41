import { declarationBreaks } from "./declarations.ts";
import { entryPoints, manifestBreaks, readPackage } from "./manifest.ts";
import { commandBreaks, exportBreaks } from "./runtime.ts";

/** Interfaces that a user passes in only after getting them from Tautline, so they may gain required members. */
const RESULTS = ["MessageSpec", "RequestSpec", "Stats", "Sync"];

/** Everything that was removed or narrowed between two built packages, each given by its folder. */
export function findBreaks(releasedFolder: string, folder: string): string[] {
  const [old, now] = [releasedFolder, folder].map(readPackage);
  const entries = entryPoints(old, now);
  const breaks = [
    ...manifestBreaks(old, now),
    ...declarationBreaks(entries, [releasedFolder, folder], RESULTS).flat(),
    ...exportBreaks(entries),
    ...commandBreaks(old, now),
  ];
  return [...new Set(breaks)];
}
