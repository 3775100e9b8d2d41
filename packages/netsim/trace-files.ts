import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, TautlineError } from "../bytes/index.ts";
import { parseTrace } from "./trace.ts";

export const RECORDING_FORMAT = "a link is two files, NAME.down and NAME.up";

/** The names of the recorded links in a folder, in order. A folder that is not there has none. */
export function listRecordings(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  const names = readdirSync(folder).flatMap((file) => /^([^.].*)\.(down|up)$/.exec(file)?.[1] ?? []);
  return [...new Set(names)].sort();
}

/** Throws `bad-trace` with the name of the file that is missing or wrong. */
export function readRecording(folder: string, name: string): { down: number[]; up: number[] } {
  // Looking the name up, and not only joining it, keeps one such as "../x" inside the folder.
  const files = readdirSync(folder);
  const read = (file: string): number[] => {
    if (!files.includes(file)) throw new TautlineError("bad-trace", `${file} is missing: ${RECORDING_FORMAT}`);
    try {
      return parseTrace(readFileSync(join(folder, file), "utf8"));
    } catch (cause) {
      throw new TautlineError("bad-trace", `${file}: ${cause instanceof Error ? cause.message : describe(cause)}`);
    }
  };
  return { down: read(`${name}.down`), up: read(`${name}.up`) };
}
