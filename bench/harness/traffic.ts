import { CONTENDERS } from "../contenders/catalog.ts";
import type { Channel, ConnectionPlan, Direction, EndLog, Open, Stream, Timing } from "../types.ts";

// A message:  | stream u8 | sequence u32 | filler, which depends on the sequence |
const HEADER_BYTES = 5;
/** A flood that is never told to stop must not take the memory with it. */
const MAX_FLOOD_BYTES = 256 * 1024 * 1024;
/** Generous, since a whole batch shakes hands at once. */
const OPEN_TIMEOUT_MS = 20_000;
/** Multiples of it spread evenly over a tick, so that connections do not all send in the same instant. */
const GOLDEN_RATIO = 0.618_033_988_75;

const filler = (sequence: number, offset: number): number => (sequence * 31 + offset * 167 + (offset >> 8)) & 0xff;

/** One end of one connection: it sends its streams and checks the other end's. The same code runs in the page and in Node. */
export class Traffic {
  readonly #plan: ConnectionPlan;
  readonly #sends: Direction;
  readonly #now: () => number;
  readonly #log: EndLog;
  #channel: Channel | undefined;
  #onDrained = (): void => {};

  constructor(plan: ConnectionPlan, sends: Direction, now: () => number) {
    this.#plan = plan;
    this.#sends = sends;
    this.#now = now;
    this.#log = { timesMs: plan.streams.map(() => []), faults: 0 };
  }

  /** A failure goes into the log, so that one contender's trouble does not end the run. */
  async open(open: Open): Promise<void> {
    const timeout = new Promise<never>((_, reject) => setTimeout(reject, OPEN_TIMEOUT_MS, "timed out"));
    const opened = open(this.#plan, {
      message: (bytes) => this.#receive(bytes),
      drained: () => this.#onDrained(),
      closed: (reason) => this.#fail(`closed: ${reason}`),
    });
    try {
      this.#channel = await Promise.race([opened, timeout]);
    } catch (error) {
      this.#fail(`could not open: ${error}`);
    }
  }

  async run(timing: Timing): Promise<EndLog> {
    this.#plan.streams.forEach((stream, index) => {
      if (stream.direction === this.#sends) this.#start(stream, index, timing);
    });
    await new Promise<void>((resolve) => this.#at(timing.stopMs, resolve));
    // A copy, because messages keep arriving.
    return JSON.parse(JSON.stringify({ ...this.#log, stats: this.#channel?.stats?.() }));
  }

  #start({ pace, sizeBytes }: Stream, index: number, { startMs, fromMs, stopMs }: Timing): void {
    if (pace === "once") {
      const message = this.#compose(index);
      this.#at(fromMs, () => this.#send(index, message));
    } else if (pace === "flood") {
      const sent = this.#log.timesMs[index];
      this.#onDrained = () => {
        while (this.#now() < stopMs && sent.length * sizeBytes < MAX_FLOOD_BYTES && this.#send(index));
      };
      this.#at(startMs, this.#onDrained);
    } else {
      const tickMs = 1000 / pace;
      const tick = (dueMs: number): void => {
        if (dueMs >= stopMs) return;
        this.#at(dueMs, () => {
          this.#send(index);
          tick(dueMs + tickMs);
        });
      };
      const phase = (this.#plan.port * GOLDEN_RATIO + (this.#sends === "up" ? this.#plan.port * Math.SQRT2 : 0)) % 1;
      tick(startMs + phase * tickMs);
    }
  }

  #compose(index: number): Uint8Array<ArrayBuffer> {
    const sequence = this.#log.timesMs[index].length;
    const message = new Uint8Array(this.#plan.streams[index].sizeBytes);
    message[0] = index;
    for (let byte = 0; byte < 4; byte++) message[1 + byte] = sequence >>> (8 * byte);
    for (let offset = HEADER_BYTES; offset < message.length; offset++) message[offset] = filler(sequence, offset);
    return message;
  }

  /** A message is logged as sent even when the connection is gone, so that it counts as undelivered. */
  #send(index: number, message: Uint8Array<ArrayBuffer> = this.#compose(index)): boolean {
    this.#log.timesMs[index].push(this.#now());
    try {
      return this.#channel?.send(this.#plan.streams[index].lane, message) ?? false;
    } catch (error) {
      this.#fail(`could not send: ${error}`);
      return false;
    }
  }

  #receive(message: Uint8Array): void {
    const nowMs = this.#now();
    const stream: Stream | undefined = this.#plan.streams[message[0]];
    const sequence = message[1] | (message[2] << 8) | (message[3] << 16) | (message[4] << 24);
    let whole = stream?.direction !== this.#sends && message.length === stream?.sizeBytes;
    for (let offset = HEADER_BYTES; whole && offset < message.length; offset++) {
      whole = message[offset] === filler(sequence, offset);
    }
    const arrivals = this.#log.timesMs[message[0]];
    if (whole && this.#isInTurn(stream, sequence, arrivals)) arrivals[sequence] = nowMs;
    else this.#log.faults++;
  }

  #isInTurn(stream: Stream, sequence: number, arrivals: (number | null)[]): boolean {
    if (!CONTENDERS[this.#plan.contender].reliable) return arrivals[sequence] === undefined;
    return stream.lane === "latest" ? sequence >= arrivals.length : sequence === arrivals.length;
  }

  #at(timeMs: number, action: () => void): void {
    setTimeout(action, Math.max(0, Math.round(timeMs - this.#now())));
  }

  #fail(error: string): void {
    this.#log.error ??= error;
  }
}
