import { TautlineError } from "../../bytes/index.ts";
import { decodeJson, encodeJson, type Fields, type RoomMetadata } from "../../core/index.ts";

export const NO_METADATA: RoomMetadata = Object.freeze({});

function isPlainObject(value: unknown): value is Fields {
  if (typeof value !== "object" || value === null) return false;
  // By its prototype's prototype, so that an object of another realm counts too.
  return Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) === null;
}

/** True if it comes back from JSON as it was. A key whose value is undefined is as good as absent. */
function isJson(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(isJson);
  if (isPlainObject(value)) return Object.values(value).every((each) => each === undefined || isJson(each));
  return value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

/** What is wrong with metadata or a `where`, if anything. `what` names it. */
export function findMetadataProblem(what: string, metadata: unknown, maxBytes: number): string | undefined {
  if (metadata === undefined) return undefined;
  try {
    const { length } = encodeJson(metadata);
    if (length > maxBytes) return `${what} is ${length} B as JSON, over limits.metadataBytes (${maxBytes} B)`;
    if (isPlainObject(metadata) && isJson(metadata)) return undefined;
  } catch {
    // It has a cycle or a bigint, or is nested too deep.
  }
  return `${what} must be a plain object of JSON values: text, finite numbers, booleans, null, lists and objects`;
}

/** A copy that nobody can change, so that every change goes through `setMetadata` and is sent. */
export function frozenCopy(metadata: RoomMetadata | undefined): RoomMetadata {
  return metadata ? freeze(decodeJson(JSON.stringify(metadata))) : NO_METADATA;
}

/** Throws `bad-room` if the result could not be a room's. */
export function mergeMetadata(metadata: RoomMetadata, changes: RoomMetadata, maxBytes: number): RoomMetadata {
  const merged = { ...metadata, ...changes };
  const problem = findMetadataProblem("A room's metadata", isPlainObject(changes) ? merged : null, maxBytes);
  if (problem) throw new TautlineError("bad-room", problem);
  return frozenCopy(merged);
}

function freeze<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

/** True if the metadata has every value of `where`. */
export function matchesWhere(metadata: RoomMetadata, where: RoomMetadata | undefined): boolean {
  for (const key in where) {
    if (where[key] !== undefined && !(Object.hasOwn(metadata, key) && isSame(metadata[key], where[key]))) return false;
  }
  return true;
}

/** For JSON values. The order of keys does not count. */
export function isSame(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
  return (
    Array.isArray(one) === Array.isArray(other) &&
    Object.keys(one).length === Object.keys(other).length &&
    matchesWhere(one as Fields, other as Fields)
  );
}
