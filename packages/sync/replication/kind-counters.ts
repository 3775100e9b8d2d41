import type { AnySync } from "../schema/rules.ts";
import type { Kind } from "../schema/schema.ts";
import { KEY_OF_ID } from "./format.ts";

/** The bytes of a world's entries, for each kind of entity and for `shared` and `personal`. */
export class KindCounters {
  /** `shared` and `personal` by their keys, and then the kinds. Undefined for one that the sync has not. */
  readonly #names: (string | undefined)[];
  readonly #bytes: Float64Array;

  constructor({ shared, personal }: Pick<AnySync, "shared" | "personal">, kinds: readonly Kind[]) {
    this.#names = [shared && "shared", personal && "personal", ...kinds.map(({ name }) => name)];
    this.#bytes = new Float64Array(this.#names.length);
  }

  /** `kind` is the index of an entity's. */
  add(key: number, kind: number, bytes: number): void {
    this.#bytes[key > KEY_OF_ID ? KEY_OF_ID + 1 + kind : key] += bytes;
  }

  read(): Record<string, number> {
    return Object.fromEntries(this.#names.flatMap((name, index) => (name ? [[name, this.#bytes[index]]] : [])));
  }
}
