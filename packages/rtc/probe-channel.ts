import { randomInt } from "node:crypto";
import type { Packet } from "../bytes/index.ts";
import type { LinkEnd } from "../core/index.ts";
import { CHANNEL_MESSAGE_BYTES, createDrops } from "./channel.ts";
import { Dtls, type DtlsHost } from "./dtls.ts";
import { RECORD_OVERHEAD_BYTES } from "./dtls-records.ts";
import type { AddressProbe } from "./probe-address.ts";
import { largestPassing, pace } from "./probe-size.ts";
import { initPacket, type PeerInit, padToFull, readInit } from "./sctp-handshake.ts";
import * as wire from "./sctp-wire.ts";
import type { Fingerprint } from "./sdp.ts";

/** For DTLS, and for the INIT that follows it. */
const HANDSHAKE_MS = 4000;
/** The server sends its padded packet eight times in this time, so loss alone will hardly hide it. */
const PADDED_WAIT_MS = 1500;
const INIT_ACK_INTERVAL_MS = 100;
/** The UDP payload that a path must carry both ways. */
export const FULL_DATAGRAM_BYTES = padToFull(wire.controlPacket([])).end + RECORD_OVERHEAD_BYTES;
/** What a datagram holds besides the chunk that it echoes. */
const ECHO_OVERHEAD_BYTES = wire.COMMON_HEADER_BYTES + RECORD_OVERHEAD_BYTES;
/** The server echoes no larger HEARTBEAT. */
export const MAX_ECHO_BYTES = ECHO_OVERHEAD_BYTES + CHANNEL_MESSAGE_BYTES;
const MIN_ECHO_BYTES = ECHO_OVERHEAD_BYTES + 2 * wire.CHUNK_HEADER_BYTES;

/** `refused` is DTLS's word for a wrong certificate. `largestBytes` is the largest UDP payload that came. */
export type ChannelResult = { outcome: "refused" | "stalled" } | { outcome: "secured"; largestBytes: number };

/**
 * Takes a DataChannel's handshake as far as the server's padded packet. If that never comes, it opens the association
 * without it, as no real client can, to have HEARTBEATs of any size echoed. It sends no message.
 */
export class ChannelProbe implements DtlsHost {
  readonly #address: AddressProbe;
  readonly #dtls: Dtls;
  readonly #sctpPort: number;
  readonly #signal: AbortSignal;
  /** What to do on an echo, by its datagram's size. */
  readonly #echoes = new Map<number, () => void>();
  #peer: PeerInit | undefined;
  #gotPadded = false;
  #end: LinkEnd | undefined;

  constructor(address: AddressProbe, server: { fingerprint: Fingerprint; sctpPort: number }, signal: AbortSignal) {
    this.#address = address;
    this.#dtls = new Dtls(this, createDrops(), { fingerprint: server.fingerprint });
    this.#sctpPort = server.sctpPort;
    this.#signal = signal;
  }

  /** Keep sending checks meanwhile: each raises the server's amplification limit, so that it can repeat a flight. */
  async run(rttMs: number): Promise<ChannelResult> {
    this.#dtls.start("server", performance.now());
    this.#address.onRecords = (datagram) => this.#dtls.receive(datagram, performance.now());
    await pace(HANDSHAKE_MS, this.#signal, () => {
      this.#dtls.retransmit(performance.now());
      return this.#peer !== undefined || this.#end !== undefined;
    });
    if (!this.#peer) return { outcome: this.#end === "refused" ? "refused" : "stalled" };

    const local = { tag: randomInt(1, 2 ** 31), firstTsn: 0 };
    await pace(PADDED_WAIT_MS + rttMs, this.#signal, (elapsedMs) => {
      if (elapsedMs % INIT_ACK_INTERVAL_MS === 0) this.#send(initPacket(wire.INIT_ACK, local));
      return this.#gotPadded;
    });
    const search = { passingBytes: MIN_ECHO_BYTES, maxBytes: MAX_ECHO_BYTES, rttMs, send: this.#echo };
    const echoedBytes = this.#gotPadded ? 0 : await largestPassing(search, this.#signal);
    if (this.#gotPadded) return { outcome: "secured", largestBytes: FULL_DATAGRAM_BYTES };
    return echoedBytes > MIN_ECHO_BYTES ? { outcome: "secured", largestBytes: echoedBytes } : { outcome: "stalled" };
  }

  /** Ends the server's connection, after which it answers no more checks either. */
  close(): void {
    this.#dtls.close(true);
  }

  sendDatagram(bytes: Uint8Array, start: number, end: number): void {
    this.#address.send(bytes.slice(start, end));
  }

  secured(): void {}

  decrypted(packet: Packet): void {
    const at = packet.start + wire.COMMON_HEADER_BYTES;
    const size = wire.itemSize(packet.view, at, packet.end);
    if (size === 0) return;
    const type = packet.bytes[at];
    if (type === wire.INIT) this.#peer ??= readInit(packet, at, size);
    else if (type === wire.COOKIE_ECHO) this.#gotPadded = true;
    else if (type === wire.HEARTBEAT_ACK) this.#echoes.get(ECHO_OVERHEAD_BYTES + size)?.();
  }

  ended(cause: LinkEnd): void {
    this.#end ??= cause;
    this.#dtls.close(false);
  }

  /** Only an open association echoes, so a COOKIE-ACK goes in front. */
  readonly #echo = (datagramBytes: number, passed: () => void): void => {
    const size = datagramBytes - ECHO_OVERHEAD_BYTES;
    const words = [
      wire.chunkWord(wire.COOKIE_ACK, 0, wire.CHUNK_HEADER_BYTES),
      wire.chunkWord(wire.HEARTBEAT, 0, size),
      wire.parameterWord(wire.HEARTBEAT_INFO, size - wire.CHUNK_HEADER_BYTES),
    ];
    this.#echoes.set(datagramBytes, passed);
    this.#send(wire.controlPacket(words, new Uint8Array(datagramBytes - MIN_ECHO_BYTES)));
  };

  #send(packet: Packet): void {
    wire.seal(packet.view, 0, packet.end, this.#sctpPort, (this.#peer as PeerInit).tag);
    this.#dtls.write(packet.bytes, 0, packet.end, false);
  }
}
