import { expect, test } from "vitest";
import { seededRandom } from "../netsim/index.ts";
import { FrameReader } from "./frame-reader.ts";
import { hex } from "./testing/bytes.ts";
import { readFrames, streamOf } from "./testing/frames.ts";
import { fuzzRounds, mutate, randomBytes } from "./testing/fuzz.ts";

test("a damaged stream yields every whole frame before the first impossible size, and nothing else", () => {
  const random = seededRandom(3);
  let stopped = 0;
  for (let round = 0; round < fuzzRounds(3000); round++) {
    const frames = Array.from({ length: 6 }, (_, id) => ({
      id,
      payload: randomBytes(random, Math.floor(random() * 20)),
    }));
    const stream = mutate(random, streamOf(frames));
    const reader = new FrameReader(100, 16);
    const taken = streamOf(readFrames(reader, stream, () => 1 + Math.floor(random() * 40)));
    expect(hex(taken)).toBe(hex(stream.subarray(0, taken.length)));
    const rest = stream.subarray(taken.length);
    const size = rest[0] | (rest[1] << 8);
    const impossible = rest.length >= 2 && (size < 4 || size > 100);
    expect(reader.badSize).toBe(impossible ? size : -1);
    if (impossible) stopped++;
    else if (rest.length >= 2) expect(size).toBeGreaterThan(rest.length);
  }
  expect(stopped).toBeGreaterThan(0);
});
