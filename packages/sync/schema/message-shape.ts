import type { Codec } from "../../core/index.ts";
import { type Fields, isObject } from "./field-path.ts";

interface ReflectedType {
  readonly fields?: Record<string, { readonly hasPresence?: boolean }>;
  readonly parent?: ReflectedType | null;
  toJSON?(): { readonly edition?: string };
}

/** protobufjs 7 says that every field of a type from `parse` has presence. In proto3 only the members of oneofs do. */
function isProto3(type: ReflectedType): boolean {
  return type.parent?.fields ? isProto3(type.parent) : (type.toJSON?.().edition ?? "proto3") === "proto3";
}

/** True for a protobufjs reflection type or static class. */
export function isProtobuf(codec: { readonly decode: (bytes: Uint8Array) => unknown }): boolean {
  return "fieldsArray" in codec || (codec.decode.length > 1 && typeof codec === "function");
}

/** True for a codec from protobufjs or protobuf-es, whose messages have only the fields that it lists. */
export function hasSchema(codec: Pick<Codec, "decode" | "outline">): boolean {
  return codec.outline !== undefined || isProtobuf(codec);
}

/**
 * Turns decoded messages into entities. protobufjs keeps defaults on the prototype, where a spread would miss a field
 * that fell to 0, so an entity has them as its own. The exceptions are fields for which being set means something.
 */
export class MessageShape {
  /** The members of oneofs, `optional` fields among them, and fields that have a default of their own. */
  readonly presence: string[] = [];
  readonly #defaults: Fields = {};
  /** Holds those fields' defaults and the oneofs' accessors. Without any, entities are plain objects. */
  readonly #prototype: object | undefined;

  /** `message` is any that the codec has decoded. */
  constructor(codec: Pick<Codec, "decode" | "outline">, message: object) {
    const inherited = Object.getPrototypeOf(message) ?? {};
    const defaults = Object.entries(inherited).filter(
      ([name, value]) => typeof value !== "function" && name[0] !== "$",
    );
    const oneofs = Object.entries(isProtobuf(codec) ? Object.getOwnPropertyDescriptors(inherited) : {}).filter(
      ([name, { set }]) => set && name !== "__proto__",
    );
    // Naming no member of a oneof deletes them all, which shows what they are.
    const outsideOneofs = Object.fromEntries(defaults);
    for (const [, { set }] of oneofs) set?.call(outsideOneofs, undefined);

    const descriptors: PropertyDescriptorMap = Object.fromEntries(oneofs);
    const type = codec as ReflectedType;
    const fields = "fieldsArray" in codec && !isProto3(type) ? type.fields : undefined;
    for (const [name, value] of defaults) {
      const isMember = !Object.hasOwn(outsideOneofs, name);
      const isScalar = isProtobuf(codec) && !isObject(value) && value !== null;
      // protobuf-es keeps a default on the prototype only for a field with presence.
      if (isMember || codec.outline || (isScalar && (fields?.[name]?.hasPresence || value))) {
        // Reflection gives every member of a oneof a default, which would read as if it were set.
        descriptors[name] = { value: isMember ? null : value, writable: true };
        this.presence.push(name);
      } else this.#defaults[name] = value;
    }
    this.#prototype = this.presence.length > 0 ? Object.create(Object.prototype, descriptors) : undefined;
  }

  has(name: string): boolean {
    return name in this.#defaults || (this.#prototype !== undefined && name in this.#prototype);
  }

  adopt<State extends object>(message: State): State {
    // Not a spread: V8 gives each such copy a hidden class of its own once it gains a property, which slows every reader.
    return Object.assign(this.#prototype ? Object.create(this.#prototype) : {}, this.#defaults, message);
  }
}

/**
 * Gives a decoded copy the properties of its original that the codec left out, by reference. It goes on into each part
 * of the copy that `enters` accepts; by default, into all.
 */
export function keepExtras<State extends object>(copy: State, original: object, enters = holdsFields): State {
  for (const name of Object.keys(original)) {
    const kept = (copy as Fields)[name];
    const given = (original as Fields)[name];
    if (!(name in copy)) (copy as Fields)[name] = given;
    else if (enters(kept) && holdsFields(given) && kept !== given) keepExtras(kept, given, enters);
  }
  return copy;
}

/** As `Object.assign`, but setting a member of a oneof clears the others. */
export function assignFields<State extends object>(entity: State, fields: object): State {
  const prototype = Object.getPrototypeOf(Object.assign(entity, fields));
  if (!prototype || prototype === Object.prototype) return entity;
  for (const { get, set } of Object.values(Object.getOwnPropertyDescriptors(prototype))) {
    const member = set && get?.call(fields);
    if (member) set.call(entity, member);
  }
  return entity;
}

/** A decoded message and every object and list inside it. */
export function partsOf(message: object, parts: object[] = []): object[] {
  parts.push(message);
  for (const value of Object.values(message)) if (isObject(value) && !ArrayBuffer.isView(value)) partsOf(value, parts);
  return parts;
}

/** True for a decoded message, whose class knows all of its fields. A list, a map or a plain object may gain more. */
export function hasFixedFields(value: unknown): value is Fields {
  return holdsFields(value) && !Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype;
}

function holdsFields(value: unknown): value is Fields {
  return isObject(value) && !ArrayBuffer.isView(value) && (!Array.isArray(value) || isObject(value[0]));
}
