import { type DescField, type DescMessage, ScalarType } from "@bufbuild/protobuf";
import { isWrapperDesc } from "@bufbuild/protobuf/wkt";

const { DOUBLE, FLOAT, INT32, UINT32, SINT32, FIXED32, SFIXED32 } = ScalarType;
/** The types that protobuf-es reads as a `number`. */
const NUMBERS: unknown[] = [DOUBLE, FLOAT, INT32, UINT32, SINT32, FIXED32, SFIXED32];

/** See `Codec.outline`. What lies inside a oneof depends on the member that is set, so it has no outline. */
export function outlineOf(schema: DescMessage, [next, ...rest]: readonly string[]): object | undefined {
  const fields: Record<string, unknown> = {};
  for (const member of schema.members) {
    const name = member.localName;
    if (member.kind === "field" && isNumber(member)) fields[name] = 0;
    else if (name !== next) fields[name] = null;
    else if (member.kind === "oneof") return undefined;
    else fields[name] = member.fieldKind === "message" ? outlineOf(member.message, rest) : null;
    if (fields[name] === undefined) return undefined;
  }
  return fields;
}

function isNumber(field: DescField): boolean {
  if (field.fieldKind === "message") return isWrapperDesc(field.message) && isNumber(field.message.fields[0]);
  return field.fieldKind === "enum" || (field.fieldKind === "scalar" && NUMBERS.includes(field.scalar));
}
