import { statSync } from "node:fs";
import { listRecordings, RECORDING_FORMAT, readRecording } from "../packages/netsim/trace-files.ts";
import type { Traces } from "./types.ts";

/** Reads every NAME.down with its NAME.up. Other files are ignored. */
export function readTraces(folder: string): Map<string, Traces> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${folder} is not a folder`);
  const names = listRecordings(folder);
  if (names.length === 0) throw new Error(`${folder} has no traces: ${RECORDING_FORMAT}`);
  return new Map(names.map((name) => [name, readRecording(folder, name)]));
}
