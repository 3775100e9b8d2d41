import { getHeapSpaceStatistics } from "node:v8";
import { bytes, defineProtocol, latest, reliable, unreliable } from "tautline";
import { BufferPool, Packet } from "../../packages/bytes/index.ts";
import { Connection, Counters, Dispatcher, Inbox, MessageRegistry, type Side } from "../../packages/core/index.ts";
import { linkTo } from "../../packages/core/testing/link.ts";
import { fastestKernel } from "../../packages/fec/index.ts";
import { seededRandom } from "../../packages/netsim/index.ts";

const protocol = defineProtocol({
  reliable: reliable(1, bytes),
  unreliable: unreliable(2, bytes),
  latest: latest(3, bytes),
});
const TICK_MS = 1000 / 60;
/** One way, so the round trip is 100 ms. */
const DELAY_TICKS = 3;
const SLOTS = 64;
const WARM_UP_TICKS = 100_000;
/** Few enough that most rounds see no collection, whose heap growth is then exactly what they allocated. */
const TICKS_PER_ROUND = 1000;
const ROUNDS = 100;
/** Readings of the clock, boxed beforehand as a real one's are: the `undefined` keeps the array from unboxing them. */
const CLOCK: (number | undefined)[] = [undefined];
for (let tick = 0; tick <= WARM_UP_TICKS + ROUNDS * TICKS_PER_ROUND; tick++) CLOCK[tick] = tick * TICK_MS + 0.25;
CLOCK.push(undefined);

/** Encode, send, FEC, decode and dispatch at one end, over a wire that allocates nothing itself. */
class End {
  readonly counters = new Counters();
  readonly registry: MessageRegistry;
  readonly connection: Connection;
  handled = 0;
  readonly #pool: BufferPool;
  readonly #inbox: Inbox;
  readonly #dispatcher: Dispatcher<undefined>;
  readonly #inFlight = Array.from({ length: SLOTS }, () => new Packet(1100));
  #sent = 0;
  #arrived = 0;
  #tick = 0;

  constructor(side: Side, pool: BufferPool, losses: Uint8Array) {
    const { counters } = this;
    this.#pool = pool;
    this.#inbox = new Inbox(pool, counters);
    this.registry = new MessageRegistry(protocol, side);
    this.#dispatcher = new Dispatcher(this.registry, { pool, report: console.error, log: console });
    for (const name of Object.keys(protocol))
      this.#dispatcher.table.add(this.registry.incoming(name), () => this.handled++);
    const limits = { maxIncomingBytes: 1 << 16, maxBacklogBytes: 1 << 24, resumeWindowMs: 30_000 };
    const parts = { pool, counters, kernel: fastestKernel(), sink: this.#inbox };
    this.connection = new Connection({ side, fec: "adaptive", ...parts, ...limits }, 0);
    let offered = 0;
    const send = (datagram: Packet): void => {
      if (losses[offered++ % losses.length]) return;
      const copy = this.#inFlight[this.#sent++ % SLOTS];
      copy.end = 0;
      copy.appendPacket(datagram, datagram.start, datagram.end);
      copy.order = this.#tick + DELAY_TICKS;
    };
    this.connection.attach(linkTo(send), 0);
  }

  step(other: End, name: string, message: Uint8Array, tick: number): void {
    const nowMs = CLOCK[tick] as number;
    this.#tick = tick;
    while (other.#arrived < other.#sent && other.#inFlight[other.#arrived % SLOTS].order <= tick) {
      const datagram = other.#inFlight[other.#arrived++ % SLOTS];
      this.connection.receive(datagram.bytes, 0, datagram.end, nowMs);
    }
    for (let packet = this.#inbox.shift(nowMs); packet; packet = this.#inbox.shift(nowMs)) {
      this.#dispatcher.dispatch(packet, undefined, this.counters);
    }
    const type = this.registry.outgoing(name, false);
    const packet = type.encode(message, this.#pool, 1 << 16);
    this.connection.send(type.lane, type.id, packet, nowMs);
    this.#pool.release(packet);
    this.connection.flush(nowMs);
  }
}

/** The median heap growth and time of `work`, over the rounds that no collection interrupted. */
function measure(work: () => void): { heapBytes: number; micros: number } {
  const used = (): number => getHeapSpaceStatistics().reduce((sum, space) => sum + space.space_used_size, 0);
  const rounds = Array.from({ length: ROUNDS }, () => {
    const before = used();
    const startMs = performance.now();
    work();
    return { micros: (performance.now() - startMs) * 1000, heapBytes: used() - before };
  }).filter((round) => round.heapBytes >= 0);
  const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];
  return {
    heapBytes: median(rounds.map((round) => round.heapBytes)),
    micros: median(rounds.map((round) => round.micros)),
  };
}

/** Heap and time for one message through both ends of the core, at 60 Hz each way with 10% loss. */
export async function run(): Promise<void> {
  const random = seededRandom(1);
  const messages = 2 * TICKS_PER_ROUND;
  const idle = measure(() => {}).heapBytes;
  const buffer = new Uint8Array(256);
  const views: Uint8Array[] = new Array(16).fill(buffer);
  const view = measure(() => {
    for (let index = 0; index < messages; index++) views[index & 15] = buffer.subarray(0, 200);
  });
  console.log(`One Uint8Array view takes ${Math.round((view.heapBytes - idle) / messages)} B of heap here.`);

  const rows: Record<string, Record<string, number>> = {};
  for (const [name, size] of [
    ["reliable", 200],
    ["reliable", 1000],
    ["unreliable", 40],
    ["latest", 1000],
  ] as const) {
    const pool = new BufferPool();
    const losses = (): Uint8Array => Uint8Array.from({ length: 10_007 }, () => (random() < 0.1 ? 1 : 0));
    const client = new End("client", pool, losses());
    const server = new End("server", pool, losses());
    const message = new Uint8Array(size).fill(7);
    let tick = 0;
    const ticks = (count: number): void => {
      for (const last = tick + count; tick < last; tick++) {
        client.step(server, name, message, tick);
        server.step(client, name, message, tick);
      }
    };
    ticks(WARM_UP_TICKS);
    const buffersBefore = pool.allocated;
    const { heapBytes, micros } = measure(() => ticks(TICKS_PER_ROUND));
    rows[`${name}, ${size} B`] = {
      "heap B per message": Math.round((heapBytes - idle) / messages),
      "µs per message": Number((micros / messages).toFixed(2)),
      [`new buffers in ${messages * ROUNDS} messages`]: pool.allocated - buffersBefore,
      "delivered %": Number(((100 * (client.handled + server.handled)) / (2 * tick)).toFixed(1)),
    };
  }
  console.table(rows);
}
