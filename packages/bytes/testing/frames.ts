import { FRAME_HEADER_BYTES, type FrameReader } from "../frame-reader.ts";

export interface Frame {
  id: number;
  payload: Uint8Array;
}

export function streamOf(frames: Frame[]): Uint8Array {
  const parts = frames.flatMap(({ id, payload }) => {
    const size = FRAME_HEADER_BYTES + payload.length;
    return [Uint8Array.of(size, size >> 8, id, id >> 8), payload];
  });
  return new Uint8Array(Buffer.concat(parts));
}

/** Feeds `stream` to `reader` in reads of the sizes that `nextCut` gives, up to its end or an impossible size. */
export function readFrames(reader: FrameReader, stream: Uint8Array, nextCut: () => number): Frame[] {
  const frames: Frame[] = [];
  for (let at = 0; at < stream.length && reader.badSize < 0; ) {
    at += reader.write(stream, at, Math.min(stream.length, at + nextCut()));
    while (reader.next()) frames.push({ id: reader.id, payload: reader.buffer.bytes.slice(reader.start, reader.end) });
  }
  return frames;
}
