// For a package that runs a game's rules with no world around them.
export { tickLengthMs } from "./schema/checks.ts";
export { firstDifference } from "./schema/difference.ts";
export { type AnySync, schemaOf } from "./schema/rules.ts";
export { makeScene } from "./schema/scene.ts";
export type { State } from "./schema/schema.ts";
export { MAX_INPUT_BYTES, Transcoder } from "./schema/transcoder.ts";
