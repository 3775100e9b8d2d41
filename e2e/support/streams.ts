/** One numbered stream for each kind of lane, and a second reliable channel. */
export const STREAMS = ["ordered", "side", "loose", "state"] as const;
export type StreamName = (typeof STREAMS)[number];

export interface StreamOptions {
  /** Messages a second on each stream. Default: 30. */
  readonly hertz?: number;
  /** Filler sizes, taken in turn. Default: mostly small, and one in eight of several datagrams. */
  readonly sizes?: readonly number[];
  /** Default: all of them. */
  readonly streams?: readonly StreamName[];
}

/** What one end has sent and handled. Numbers start at 0. */
export interface Tally {
  readonly sent: Record<StreamName, number>;
  readonly received: Record<StreamName, number[]>;
  /** Messages whose bytes were wrong. */
  readonly damaged: string[];
}

export interface NumberedMessage {
  readonly number: number;
  readonly filler: Uint8Array;
}

const DEFAULT_SIZES = [40, 0, 200, 12, 90, 4000, 300, 60];
/** Ends the streams of a spec that forgot to. */
const MAX_MESSAGES = 20_000;

/** Bytes that depend on the number, the size and the position, so that a cut, a swap or a mix-up shows. */
export function filler(number: number, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  for (let index = 0; index < size; index++) bytes[index] = Math.imul(index + size + number * 7919, 0x9e3779b1) >>> 24;
  return bytes;
}

export function isWhole({ number, filler: bytes }: NumberedMessage): boolean {
  return filler(number, bytes.length).every((byte, index) => byte === bytes[index]);
}

/** Sends and checks the streams of one end. The page and the server run the same code. */
export class Streams {
  readonly tally: Tally = {
    sent: { ordered: 0, side: 0, loose: 0, state: 0 },
    received: { ordered: [], side: [], loose: [], state: [] },
    damaged: [],
  };
  readonly #send: (name: StreamName, message: NumberedMessage) => unknown;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(send: (name: StreamName, message: NumberedMessage) => unknown) {
    this.#send = send;
  }

  start(options: StreamOptions = {}): void {
    this.stop();
    this.#timer = setInterval(() => this.sendOne(options), 1000 / (options.hertz ?? 30));
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  /** Sends the next message of each stream. */
  sendOne({ sizes = DEFAULT_SIZES, streams = STREAMS }: StreamOptions = {}): void {
    for (const name of streams) {
      const number = this.tally.sent[name]++;
      this.#send(name, { number, filler: filler(number, sizes[number % sizes.length]) });
      if (number >= MAX_MESSAGES) this.stop();
    }
  }

  receive(name: StreamName, message: NumberedMessage): void {
    this.tally.received[name].push(message.number);
    if (!isWhole(message)) this.tally.damaged.push(`${name} ${message.number}`);
  }
}
