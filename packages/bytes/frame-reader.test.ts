import fc from "fast-check";
import { expect, test } from "vitest";
import { FrameReader } from "./frame-reader.ts";
import { packetOf, pattern, unhex } from "./testing/bytes.ts";
import { readFrames, streamOf } from "./testing/frames.ts";

test("reads the layout from a packet", () => {
  const reader = new FrameReader();
  expect(reader.writePacket(packetOf(unhex("0600 3412 aabb")))).toBe(6);
  expect(reader.next()).toBe(true);
  expect([reader.id, ...reader.buffer.bytes.subarray(reader.start, reader.end)]).toEqual([0x1234, 0xaa, 0xbb]);
  expect(reader.next()).toBe(false);
});

test("finds the same frames however the stream is cut", () => {
  const frame = fc.record(
    { id: fc.nat(0xffff), payload: fc.uint8Array({ maxLength: 60, size: "max" }) },
    { noNullPrototype: true },
  );
  const cuts = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1 });
  const property = fc.property(fc.array(frame), cuts, fc.integer({ min: 1, max: 64 }), (frames, sizes, readBytes) => {
    let read = 0;
    const found = readFrames(new FrameReader(64, readBytes), streamOf(frames), () => sizes[read++ % sizes.length]);
    expect(found).toEqual(frames);
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test.each([1, 1460, 200_000])("reads the largest frames in reads of %i B", (cut) => {
  const stream = streamOf([1, 2, 3].map((id) => ({ id, payload: pattern(0xffff - 4, id) })));
  expect(Buffer.compare(streamOf(readFrames(new FrameReader(), stream, () => cut)), stream)).toBe(0);
});

test.each([0, 3, 65])("stops for good at a size of %i, without waiting for its payload", (size) => {
  const reader = new FrameReader(64);
  expect(readFrames(reader, Uint8Array.of(4, 0, 1, 0, size, 0), () => 100)).toHaveLength(1);
  reader.write(unhex("0400 0100"), 0, 4);
  expect([reader.next(), reader.badSize]).toEqual([false, size]);
});
