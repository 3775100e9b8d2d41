import { bytes, defineProtocol, latest, unreliable } from "tautline";
import { monotonicMs } from "../harness/child.ts";

export const TARGET_PLAYERS = 150;
export const HERTZ = 60;
export const SNAPSHOT_BYTES = 200;
export const INPUT_BYTES = 40;

export const protocol = defineProtocol({
  world: latest(1, bytes, { from: "server" }),
  input: unreliable(2, bytes, { from: "client" }),
});

/*
 * snapshot:  | sent at, ms f64 | padding |
 * input:     | snapshots received since the last input u8 | the age of the oldest of them on arrival, ms u16 | padding |
 */

/** One player's side of the game, whatever carries it. Its inputs tell the server how its snapshots fared. */
export class Bot {
  readonly #input = Buffer.alloc(INPUT_BYTES);
  readonly #stamp = Buffer.alloc(8);
  #snapshots = 0;
  #ageMs = 0;

  receive(snapshot: Uint8Array): void {
    for (let at = 0; at < 8; at++) this.#stamp[at] = snapshot[at];
    this.#ageMs = Math.max(this.#ageMs, monotonicMs() - this.#stamp.readDoubleLE());
    this.#snapshots++;
  }

  nextInput(): Buffer {
    this.#input[0] = Math.min(this.#snapshots, 0xff);
    this.#input.writeUInt16LE(Math.min(Math.ceil(this.#ageMs), 0xffff), 1);
    this.#snapshots = this.#ageMs = 0;
    return this.#input;
  }
}
