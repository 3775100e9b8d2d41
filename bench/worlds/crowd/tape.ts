import { readFileSync, writeFileSync } from "node:fs";

/*
 * The players' messages to the server, in order:  | tick it arrives after: u16 | player: u16 | size: u16 | message |
 */
const HEADER_BYTES = 6;

export class TapeRecorder {
  readonly #records: Buffer[] = [];

  add(tick: number, player: number, message: Uint8Array): void {
    const record = Buffer.allocUnsafe(HEADER_BYTES + message.length);
    record.writeUInt16LE(tick, 0);
    record.writeUInt16LE(player, 2);
    record.writeUInt16LE(message.length, 4);
    record.set(message, HEADER_BYTES);
    this.#records.push(record);
  }

  save(path: string): void {
    writeFileSync(path, Buffer.concat(this.#records));
  }
}

export class Tape {
  readonly #bytes: Uint8Array;
  readonly #fields: DataView;
  #at = 0;

  constructor(path: string) {
    this.#bytes = new Uint8Array(readFileSync(path));
    this.#fields = new DataView(this.#bytes.buffer);
  }

  /** Delivers the messages that arrive between this tick and the next. */
  play(tick: number, receive: (player: number, message: Uint8Array) => void): void {
    while (this.#at < this.#bytes.length && this.#fields.getUint16(this.#at, true) === tick) {
      const player = this.#fields.getUint16(this.#at + 2, true);
      const start = this.#at + HEADER_BYTES;
      this.#at = start + this.#fields.getUint16(this.#at + 4, true);
      receive(player, this.#bytes.subarray(start, this.#at));
    }
  }
}
