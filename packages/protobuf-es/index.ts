import {
  create,
  type DescMessage,
  fromBinary,
  type MessageInitShape,
  type MessageShape,
  toBinary,
} from "@bufbuild/protobuf";
import { badOption, describe } from "../bytes/index.ts";
import type { Codec } from "../core/index.ts";
import { outlineOf } from "./outline.ts";

/** The codec of a protobuf-es schema, such as `ChatSchema`. It sends what `create` takes, and receives messages. */
export function protobufEs<Schema extends DescMessage>(
  schema: Schema,
): Codec<MessageInitShape<Schema>, MessageShape<Schema>> {
  if (schema?.kind !== "message") {
    throw badOption(
      "The argument of protobufEs()",
      "a message's schema from protobuf-es 2, such as ChatSchema",
      schema,
    );
  }
  return {
    encode(message) {
      // `create` would make an empty message of anything else.
      if (typeof message !== "object" || !message) throw new TypeError(`expected an object, not ${describe(message)}`);
      return toBinary(schema, create(schema, message));
    },
    // A `bytes` field is a view of these bytes, which are the codec's own copy.
    decode: (bytes) => fromBinary(schema, bytes),
    outline: (path) => outlineOf(schema, path),
  };
}
