import { Packet } from "../../bytes/index.ts";

const FIRST_BYTES = 512;

/** The encoded entities of one snapshot, end to end and by rising id. It is refilled, so it makes no garbage. */
export class PackedFrame {
  tick = 0;
  count = 0;
  /** Only the first `count` mean anything. */
  readonly ids: number[] = [];
  readonly #offsets: number[] = [0];
  #store = new Packet(FIRST_BYTES);

  get bytes(): Uint8Array {
    return this.#store.bytes;
  }

  get size(): number {
    return this.#store.end;
  }

  start(index: number): number {
    return this.#offsets[index];
  }

  end(index: number): number {
    return this.#offsets[index + 1];
  }

  /** The first place from `index` on whose id is `id` or higher, or `count`. */
  seek(index: number, id: number): number {
    let at = index;
    while (at < this.count && this.ids[at] < id) at++;
    return at;
  }

  holds(index: number, id: number): boolean {
    return index < this.count && this.ids[index] === id;
  }

  clear(): void {
    this.count = this.#store.end = 0;
  }

  add(id: number, bytes: Uint8Array, start: number, end: number): void {
    if (this.#store.room < end - start) {
      const larger = new Packet(2 * (this.size + end - start));
      larger.appendPacket(this.#store, 0, this.size);
      this.#store = larger;
    }
    this.#store.append(bytes, start, end);
    this.ids[this.count++] = id;
    this.#offsets[this.count] = this.#store.end;
  }
}
