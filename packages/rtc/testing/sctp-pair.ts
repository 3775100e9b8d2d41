import type { Packet } from "../../bytes/index.ts";
import { createDrops } from "../channel.ts";
import { Association, type SctpHost } from "../sctp.ts";
import * as wire from "../sctp-wire.ts";
import { packetOf } from "./messages.ts";

/** One association, and everything that it has sent and reported. */
export class SctpEnd implements SctpHost {
  readonly drops = createDrops();
  readonly sctp: Association;
  readonly tag: number;
  readonly sent: Buffer[] = [];
  readonly messages: string[] = [];
  readonly events: string[] = [];

  constructor(tag: number, firstTsn: number, initAtMs: number) {
    this.tag = tag;
    this.sctp = new Association(this, this.drops, { tag, firstTsn }, wire.SCTP_PORT, initAtMs);
  }

  transmit(bytes: Uint8Array, start: number, end: number): void {
    this.sent.push(Buffer.from(bytes.subarray(start, end)));
  }
  opened(): void {
    this.events.push("open");
  }
  deliver(bytes: Uint8Array, start: number, end: number): void {
    this.messages.push(Buffer.from(bytes.subarray(start, end)).toString("latin1"));
  }
  ended(cause: string): void {
    this.events.push(cause);
  }
  challenge(): bigint {
    return 0xfedcba9876543210n;
  }
  challengeAnswered(): void {}

  receive(bytes: Uint8Array, nowMs = 0): void {
    this.sctp.receive(packetOf(bytes, 0, 0), nowMs);
  }

  /** Receives these chunks under a right header and checksum. */
  receiveChunks(...chunks: Uint8Array[]): void {
    const packet: Packet = packetOf(Buffer.concat([Buffer.alloc(wire.COMMON_HEADER_BYTES), ...chunks]), 0, 0);
    wire.seal(packet.view, 0, packet.end, wire.SCTP_PORT, chunks[0][0] === wire.INIT ? 0 : this.tag);
    this.sctp.receive(packet, 0);
  }

  /** Sends a message and returns its packet. */
  say(text: string): Buffer {
    this.sctp.send(packetOf(text));
    return this.sent.pop() as Buffer;
  }
}

/** Two open ends, whose first TSN is `firstTsn`. */
export function openPair(firstTsn = 100): [SctpEnd, SctpEnd] {
  const [a, b] = [new SctpEnd(-11, firstTsn, 0), new SctpEnd(22, firstTsn, 20)];
  a.sctp.retry(0);
  while (a.sent.length + b.sent.length > 0) {
    for (const packet of a.sent.splice(0)) b.receive(packet);
    for (const packet of b.sent.splice(0)) a.receive(packet);
  }
  return [a, b];
}

export function chunk(type: number, flags: number, words: number[], text = ""): Buffer {
  const head = wire.chunkWord(type, flags, 4 + 4 * words.length + text.length);
  return Buffer.from(
    wire
      .controlPacket([head, ...words], Buffer.from(text))
      .subarray()
      .subarray(wire.COMMON_HEADER_BYTES),
  );
}

export function data(tsn: number, text: string, flags = wire.DATA_BEGIN | wire.DATA_END): Buffer {
  return chunk(wire.DATA, flags | wire.DATA_UNORDERED, [tsn, 0, wire.BINARY_PROTOCOL], text);
}

export function sack(cumulative: number, ...gaps: [first: number, last: number][]): Buffer {
  return chunk(wire.SACK, 0, [
    cumulative,
    1 << 20,
    gaps.length << 16,
    ...gaps.map(([first, last]) => (first << 16) | last),
  ]);
}

/** Each chunk's type, mapped to the first word of its value. */
export function chunksOf(packet: Buffer): Map<number, number | undefined> {
  const chunks = new Map<number, number | undefined>();
  for (let at = wire.COMMON_HEADER_BYTES; at < packet.length; at += wire.padded(packet.readUInt16BE(at + 2))) {
    chunks.set(packet[at], packet.readUInt16BE(at + 2) >= 8 ? packet.readInt32BE(at + 4) : undefined);
  }
  return chunks;
}
