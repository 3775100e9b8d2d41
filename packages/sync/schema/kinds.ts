import { badOption, TautlineError } from "../../bytes/index.ts";
import type { Codec } from "../../core/index.ts";
import { isObject } from "./field-path.ts";
import { isProtobuf } from "./message-shape.ts";
import { checkCodec, type StateCodec, Transcoder } from "./transcoder.ts";

/** An entity of any of these kinds. Checking its `kind` tells the compiler which. */
export type OneKindOf<Table extends Record<string, Codec<never, object>>> = {
  [Name in keyof Table & string]: { kind: Name } & ReturnType<Table[Name]["decode"]>;
}[keyof Table & string];

const MAX_KINDS = 256;

/** What `kinds` returns. As a codec in its own right, it writes a byte for the kind and then the message. */
export class KindTable implements Codec<{ kind: string }> {
  readonly names: string[];
  readonly codecs: StateCodec<object>[];
  readonly #transcoders: Transcoder<object>[];

  constructor(table: Record<string, StateCodec<object>>) {
    this.names = Object.keys(table);
    this.codecs = this.names.map((name) => checkCodec(`kinds.${name}`, table[name]));
    this.#transcoders = this.names.map((name) => new Transcoder(name, table[name]));
    for (const [index, name] of this.names.entries()) {
      if (name === "shared" || name === "personal") throw badOption("A kind's name", "other than an option's", name);
      if (hasFieldCalledKind(this.codecs[index])) {
        throw new TautlineError(
          "bad-option",
          `kinds.${name} has a field called "kind", which kinds() needs: rename it`,
        );
      }
    }
  }

  /** Throws `bad-message` if there is no such kind. */
  indexOf({ kind }: { kind?: unknown }): number {
    const index = this.names.indexOf(kind as string);
    if (index >= 0) return index;
    const { message } = badOption("An entity's kind", `one of ${JSON.stringify(this.names)}`, kind);
    throw new TautlineError("bad-message", message);
  }

  encode(entity: { kind: string }): Uint8Array {
    const index = this.indexOf(entity);
    return Uint8Array.of(index, ...this.#transcoders[index].encode(entity));
  }

  decode(bytes: Uint8Array): { kind: string } {
    return Object.assign(this.#transcoders[bytes[0]].decode(bytes, 1), { kind: this.names[bytes[0]] });
  }
}

/** Makes the `entity` of a world that has several messages: `kinds({ player: Player, pellet: Pellet })`. */
export function kinds<Table extends Record<string, Codec<never, object>>>(table: Table): StateCodec<OneKindOf<Table>> {
  const count = isObject(table) ? Object.keys(table).length : 0;
  if (count < 1 || count > MAX_KINDS) throw badOption("kinds()", `given 1 to ${MAX_KINDS} messages by name`, table);
  return new KindTable(table as Record<string, never>) as Codec as StateCodec<OneKindOf<Table>>;
}

function hasFieldCalledKind(codec: StateCodec<object>): boolean {
  if (!isProtobuf(codec)) return "kind" in (codec.outline?.([]) ?? {});
  const { ctor } = codec as { ctor?: unknown };
  return "kind" in ((ctor ?? codec) as { prototype: object }).prototype;
}
