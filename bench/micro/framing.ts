import { strictEqual } from "node:assert";
import { BufferPool, FRAME_HEADER_BYTES, FrameReader } from "../../packages/bytes/index.ts";
import { pattern } from "../../packages/bytes/testing/bytes.ts";
import { streamOf } from "../../packages/bytes/testing/frames.ts";
import { printRows, race } from "./race.ts";

const FRAMES = 1000;

/** Cuts reads into frames and copies each payload out, as a dispatch queue needs. Returns a sum over the frames. */
type Framer = (reads: Uint8Array[]) => number;

function pooled(): Framer {
  const reader = new FrameReader();
  const pool = new BufferPool();
  return (reads) => {
    let sum = 0;
    for (const read of reads) {
      reader.write(read, 0, read.length);
      while (reader.next()) {
        const payload = pool.copy(reader.buffer, reader.start, reader.end);
        sum += reader.id + payload.bytes[payload.end - 1];
        pool.release(payload);
      }
    }
    return sum;
  };
}

/** Joins each read to what is left, then copies out each payload and, once a read, the remainder. */
function naive(reads: Uint8Array[]): number {
  let sum = 0;
  let rest = new Uint8Array(0);
  for (const read of reads) {
    const joined = new Uint8Array(rest.length + read.length);
    joined.set(rest);
    joined.set(read, rest.length);
    let at = 0;
    while (at + FRAME_HEADER_BYTES <= joined.length) {
      const end = at + (joined[at] | (joined[at + 1] << 8));
      if (end > joined.length) break;
      const payload = joined.slice(at + FRAME_HEADER_BYTES, end);
      sum += (joined[at + 2] | (joined[at + 3] << 8)) + payload[payload.length - 1];
      at = end;
    }
    rest = joined.slice(at);
  }
  return sum;
}

export async function run(): Promise<void> {
  const readBytes = 1100;
  const rows = [40, 200, 1000, 16_000].map((size) => {
    const stream = streamOf(Array.from({ length: FRAMES }, (_, id) => ({ id, payload: pattern(size, id) })));
    const reads = Array.from({ length: Math.ceil(stream.length / readBytes) }, (_, index) =>
      stream.slice(index * readBytes, (index + 1) * readBytes),
    );
    const ours = pooled();
    strictEqual(ours(reads), naive(reads), "the two readers found different frames");
    const [pooledUs, naiveUs] = race([() => ours(reads), () => naive(reads)]);
    const perFrame = (us: number): string => ((1000 * us) / FRAMES).toFixed(0);
    return [`${size} B`, perFrame(pooledUs), perFrame(naiveUs), `${(naiveUs / pooledUs).toFixed(1)}x`];
  });
  printRows("Framing a stream in 1,100 B reads: nanoseconds a frame", [
    ["", "pooled window", "concatenate", "gain"],
    ...rows,
  ]);
}
