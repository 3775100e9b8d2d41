import { checkInteger, Packet, RingQueue } from "../../bytes/index.ts";
import { MAX_INPUT_BYTES, type StateCodec, Transcoder } from "../schema/transcoder.ts";
import { appendVarint, MAX_COUNT, zigzag } from "../schema/varint.ts";
import { MAX_INPUTS, VIEW_STEPS_PER_TICK, zeroNonFinite } from "./input-format.ts";

/** More than the varints before any one message. */
const ENTRY_BYTES = 20;
export const MAX_INPUTS_BYTES: number = MAX_INPUTS * (ENTRY_BYTES + MAX_INPUT_BYTES);
const output = /* @__PURE__ */ new Packet(MAX_INPUTS_BYTES);

interface Waiting {
  readonly bytes: Uint8Array;
  readonly view: number;
}

/** The client's end of inputs. Every packet repeats all that are not yet acknowledged, so a loss costs one tick. */
export class InputSender<Input extends object> {
  readonly #transcoder: Transcoder<Input>;
  readonly #waiting = new RingQueue<Waiting>(MAX_INPUTS);
  #sequence: number;

  /** To take over from another sender, give the `received` of the server's buffer as `after`. Default: 0. */
  constructor(input: StateCodec<Input>, after = 0) {
    this.#transcoder = new Transcoder("input", input, MAX_INPUT_BYTES);
    this.#sequence = checkInteger("after", after, 0, MAX_COUNT);
  }

  /** The number of the newest input. */
  get sequence(): number {
    return this.#sequence;
  }

  /** Adds one tick's input, and returns it as the server will read it. `viewTick` is the tick on screen. */
  push(input: Partial<Input>, viewTick = 0): Input {
    const waiting = this.#waiting;
    const bytes = this.#transcoder.encode(input, waiting.at(waiting.length - 1)?.bytes);
    if (waiting.full) waiting.shift();
    waiting.push({ bytes, view: viewTick > 0 ? Math.round(Math.min(viewTick, MAX_COUNT) * VIEW_STEPS_PER_TICK) : 0 });
    this.#sequence++;
    return zeroNonFinite(this.#transcoder.decode(bytes));
  }

  /** Takes the `received` of the server's buffer. */
  acknowledge(sequence: number): void {
    while (this.#waiting.length > Math.max(0, this.#sequence - sequence)) this.#waiting.shift();
  }

  /** The packet to send now. The bytes are valid until any sender encodes again. */
  encode(): Uint8Array {
    output.end = 0;
    this.appendTo(output);
    return output.subarray();
  }

  /** @internal As `encode`, into a packet with room for `MAX_INPUTS_BYTES`. */
  appendTo(packet: Packet): void {
    const waiting = this.#waiting;
    appendVarint(packet, this.#sequence - waiting.length + 1);
    for (let index = 0, before: Waiting | undefined; index < waiting.length; index++) {
      const input = waiting.at(index) as Waiting;
      const repeated = input.bytes === before?.bytes;
      appendVarint(packet, zigzag(input.view - (before?.view ?? 0)));
      appendVarint(packet, repeated ? 0 : input.bytes.length + 1);
      if (!repeated) packet.append(input.bytes, 0, input.bytes.length);
      before = input;
    }
  }
}
