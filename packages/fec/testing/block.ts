import { BufferPool } from "../../bytes/index.ts";
import { hex, pattern } from "../../bytes/testing/bytes.ts";
import { FecDecoder, FecEncoder, type FecFormat } from "../public.ts";

/** `count` different datagrams of uneven sizes. */
export function datagrams(count: number): Uint8Array[] {
  return Array.from({ length: count }, (_, index) =>
    Uint8Array.of(index, index >> 8, ...pattern((index * 29) % 90, index)),
  );
}

export function encodeAll(format: FecFormat, list: Uint8Array[], firstGroup = 0): Uint8Array[] {
  const packets: Uint8Array[] = [];
  const encoder = new FecEncoder({ ...format, firstGroup, output: (packet) => packets.push(packet.slice()) });
  for (const datagram of list) encoder.encode(datagram);
  encoder.close();
  return packets;
}

/** A decoder that has had `packets`, with what it has passed up so far in hexadecimal. */
export function decodeAll(
  format: FecFormat,
  packets: Uint8Array[],
): { decoder: FecDecoder; pool: BufferPool; up: string[]; rebuilt: string[] } {
  const pool = new BufferPool();
  const up: string[] = [];
  const rebuilt: string[] = [];
  const output = (datagram: Uint8Array, wasRebuilt: boolean): void => {
    up.push(hex(datagram));
    if (wasRebuilt) rebuilt.push(hex(datagram));
  };
  const decoder = new FecDecoder({ ...format, output }, pool);
  for (const packet of packets) decoder.decode(packet);
  return { decoder, pool, up, rebuilt };
}
