import { invariant, Packet } from "../bytes/index.ts";
import { CHANNEL_HEADROOM_BYTES, CHANNEL_MESSAGE_BYTES, type Drops } from "./channel.ts";
import { crc32c } from "./crc32c.ts";
import { RECORD_OVERHEAD_BYTES } from "./dtls-records.ts";
import {
  cookieEchoPacket,
  initPacket,
  type PeerInit,
  padToFull,
  readInit,
  type SctpIdentity,
} from "./sctp-handshake.ts";
import { Inbound } from "./sctp-inbound.ts";
import { Outbound } from "./sctp-outbound.ts";
import { fragmentPool, Reassembly } from "./sctp-reassembly.ts";
import { SackSchedule } from "./sctp-sacks.ts";
import * as wire from "./sctp-wire.ts";

/** A lost handshake packet is sent again after about one typical round trip, then ever less often. */
const FIRST_RETRY_MS = 100;
const RETRY_GROWTH = 1.2;
/** A HEARTBEAT of ours: the chunk and parameter headers, and a 64-bit challenge. */
const HEARTBEAT_BYTES = 16;
/** In ABORT's flags: the packet carries the sender's own tag. */
const TAG_REFLECTED = 1;
/** In an unknown chunk's type: go on to the next chunk. */
const SKIP_IF_UNKNOWN = 0x80;
const RESET_PERFORMED = 1;
const WHOLE = wire.DATA_BEGIN | wire.DATA_END;

/** For SACKs, and for messages that have no room around them. */
const spare = new Packet(CHANNEL_HEADROOM_BYTES + CHANNEL_MESSAGE_BYTES);

/** What an association needs from its surroundings. Any of these may close it. */
export interface SctpHost {
  /** With `more`, the next packet should share this one's datagram. */
  transmit(bytes: Uint8Array, start: number, end: number, more: boolean): void;
  opened(): void;
  deliver(bytes: Uint8Array, start: number, end: number): void;
  /** The peer ended the association. */
  ended(cause: "remote" | "error"): void;
  /** The secret for a HEARTBEAT that is about to be sent. */
  challenge(): bigint;
  challengeAnswered(challenge: bigint): void;
}

/** One SCTP association that carries datagrams on stream 0. It owns no socket, timer or clock. */
export class Association {
  readonly #host: SctpHost;
  readonly #drops: Drops;
  readonly #local: SctpIdentity;
  readonly #remotePort: number;
  readonly #outbound: Outbound;
  #inbound = new Inbound(0);
  #sacks = new SackSchedule(this.#inbound);
  #reassembly: Reassembly | undefined;
  #peer: PeerInit | undefined;
  #state: "opening" | "open" | "closed" = "opening";
  #retryMs = FIRST_RETRY_MS;
  /** Whether the packet now being read has had its reply. */
  #replied = false;
  /** When to call `retry`. Infinite once the handshake is over. */
  deadlineMs = Number.NaN;

  /** Our own INIT goes at `initAtMs`, unless the peer's has come by then. */
  constructor(host: SctpHost, drops: Drops, local: SctpIdentity, remotePort: number, initAtMs: number) {
    this.#host = host;
    this.#drops = drops;
    this.#local = local;
    this.#remotePort = remotePort;
    this.#outbound = new Outbound(local.firstTsn);
    this.deadlineMs = initAtMs;
  }

  get isOpen(): boolean {
    return this.#state === "open";
  }

  /** While this is true, call `tick` at a steady rate. */
  get owesSack(): boolean {
    return this.#state === "open" && this.#sacks.owesSack;
  }

  send(message: Packet): void {
    if (this.#state !== "open") return;
    const size = message.size;
    invariant(size > 0 && size <= CHANNEL_MESSAGE_BYTES, "a DataChannel message is empty or too large");
    let packet = message;
    if (message.start < CHANNEL_HEADROOM_BYTES || message.room < (-size & 3)) {
      packet = spare;
      spare.start = spare.end = CHANNEL_HEADROOM_BYTES;
      spare.appendPacket(message, message.start, message.end);
    }
    const end = packet.start + wire.padded(size);
    for (let at = packet.end; at < end; at++) packet.bytes[at] = 0;
    let start = this.#outbound.writeHeaders(packet.view, packet.start, size);
    if (this.#sacks.wantsRide()) {
      start -= wire.SACK_BYTES;
      this.#sacks.writeSack(packet.view, start);
    }
    this.#transmit(packet, start - wire.COMMON_HEADER_BYTES, end, false);
  }

  /** Takes one SCTP packet, and overwrites its checksum. */
  receive(packet: Packet, nowMs: number): void {
    const fault = this.#checkHeader(packet);
    if (fault) {
      this.#drops[fault]++;
      return;
    }
    this.#replied = false;
    for (let at = packet.start + wire.COMMON_HEADER_BYTES; at < packet.end && this.#state !== "closed"; ) {
      const size = wire.itemSize(packet.view, at, packet.end);
      if (size === 0 || !this.#readChunk(packet, at, size, nowMs)) {
        this.#drops["sctp-malformed"]++;
        break;
      }
      at += wire.padded(size);
    }
    if (this.#state === "open" && this.#sacks.owesSackNow) this.#sendSack();
  }

  /** Sends a SACK that has found no data to ride on since the previous tick, or that releases a TSN of the reserve. */
  tick(): void {
    if (this.#state === "open" && this.#sacks.tick()) this.#sendSack();
  }

  /** Sends the handshake's next step again, if that is due. */
  retry(nowMs: number): void {
    if (nowMs < this.deadlineMs) return;
    this.#retryMs *= RETRY_GROWTH;
    this.#greet(nowMs);
  }

  sendHeartbeat(): void {
    if (this.#state === "open") this.#control(wire.controlPacket(this.#heartbeatWords()));
  }

  /** Frees everything. With `tell`, an ABORT is left to share a datagram with whatever the host sends next. */
  close(tell: boolean): void {
    if (this.#state === "closed") return;
    this.#state = "closed";
    this.deadlineMs = Number.POSITIVE_INFINITY;
    this.#reassembly?.clear();
    if (!tell || !this.#peer) return;
    this.#control(wire.controlPacket([wire.chunkWord(wire.ABORT, 0, 8), wire.parameterWord(wire.USER_ABORT, 4)]), true);
  }

  #checkHeader({ view, bytes, start, end }: Packet): keyof Drops | undefined {
    const chunkAt = start + wire.COMMON_HEADER_BYTES;
    if (chunkAt + wire.CHUNK_HEADER_BYTES > end) return "sctp-malformed";
    const checksum = view.getInt32(start + 8, true);
    view.setInt32(start + 8, 0);
    if (checksum !== crc32c(view, start, end)) return "sctp-checksum";
    if (view.getInt32(start) !== ((this.#remotePort << 16) | wire.SCTP_PORT)) return "sctp-tag";
    let tag: number | undefined = this.#local.tag;
    if (bytes[chunkAt] === wire.INIT) tag = 0;
    else if (bytes[chunkAt] === wire.ABORT && bytes[chunkAt + 1] & TAG_REFLECTED) tag = this.#peer?.tag;
    return view.getInt32(start + 4) === tag ? undefined : "sctp-tag";
  }

  /** Returns false if the chunk is malformed, which ends the packet. */
  #readChunk(packet: Packet, at: number, size: number, nowMs: number): boolean {
    const { view, bytes } = packet;
    const type = bytes[at];
    if (type === wire.INIT || type === wire.INIT_ACK) return this.#readInit(packet, at, size, nowMs);
    if (type === wire.ABORT) {
      const deliberate = size < 8 || view.getUint16(at + 4) === wire.USER_ABORT;
      this.#end(deliberate ? "remote" : "error", false);
      return true;
    }
    if (!this.#peer) {
      this.#drops["sctp-unexpected"]++;
      return true;
    }
    switch (type) {
      case wire.DATA:
        if (size <= wire.DATA_HEADER_BYTES) return false;
        if (this.#open()) this.#readData(packet, at, size, nowMs);
        return true;
      case wire.SACK:
        return this.#outbound.readSack(view, at, size);
      case wire.FORWARD_TSN:
        if (size < wire.FORWARD_TSN_BYTES) return false;
        this.#inbound.skipTo(view.getInt32(at + 4));
        this.#sacks.peerGaveUp(view.getInt32(at + 4));
        return true;
      case wire.HEARTBEAT:
        if (size > CHANNEL_MESSAGE_BYTES) return false;
        if (this.#state === "open" && this.#claimReply()) {
          this.#control(
            wire.controlPacket([wire.chunkWord(wire.HEARTBEAT_ACK, 0, size)], bytes.subarray(at + 4, at + size)),
          );
        }
        return true;
      case wire.HEARTBEAT_ACK:
        if (size !== HEARTBEAT_BYTES) return false;
        this.#host.challengeAnswered(view.getBigUint64(at + 8));
        this.#open();
        return true;
      case wire.COOKIE_ECHO:
        if (size !== 8 || view.getInt32(at + 4) !== this.#local.tag) return false;
        if (this.#claimReply()) this.#control(this.#cookieAckPacket());
        return true;
      case wire.COOKIE_ACK:
        if (this.#peer.cookie) this.#open();
        return true;
      case wire.SHUTDOWN:
        this.#control(wire.controlPacket([wire.chunkWord(wire.SHUTDOWN_ACK, 0, 4)]), true);
        this.#end("remote", false);
        return true;
      case wire.RECONFIG:
        return this.#readReconfig(view, at, size);
      case wire.PAD:
        return true;
      case wire.ERROR:
      case wire.SHUTDOWN_ACK:
      case wire.SHUTDOWN_COMPLETE:
        break;
      default:
        if (!(type & SKIP_IF_UNKNOWN)) return false;
    }
    this.#drops["sctp-unexpected"]++;
    return true;
  }

  /** One reply for each packet (RFC 9260, 12.4). Otherwise a packet of tiny chunks would draw hundreds of datagrams. */
  #claimReply(): boolean {
    const isFirst = !this.#replied;
    this.#replied = true;
    if (!isFirst) this.#drops["sctp-unexpected"]++;
    return isFirst;
  }

  #readInit(packet: Packet, at: number, size: number, nowMs: number): boolean {
    const peer = readInit(packet, at, size);
    if (!peer) return false;
    if (this.#state !== "opening") return true;
    // A peer may answer each copy of our INIT with a new tag, and goes on with only one of them (RFC 9260, 5.2.3).
    if (peer.cookie && this.#peer && (this.#peer.cookie || this.#peer.tag !== peer.tag)) return true;
    this.#peer = peer;
    this.#inbound = new Inbound(peer.firstTsn);
    this.#sacks = new SackSchedule(this.#inbound);
    this.#greet(nowMs);
    return true;
  }

  #readData(packet: Packet, at: number, size: number, nowMs: number): void {
    const { view, bytes } = packet;
    const flags = bytes[at + 1];
    const tsn = view.getInt32(at + 4);
    if (flags & wire.DATA_ACK_NOW) this.#sacks.hurry();
    this.#sacks.dataArrived(size, (flags & WHOLE) !== WHOLE, nowMs);
    if (!this.#inbound.accept(tsn)) {
      this.#drops["sctp-duplicate"]++;
    } else if (view.getUint16(at + 8) !== 0 || view.getInt32(at + 12) !== wire.BINARY_PROTOCOL) {
      this.#drops["sctp-unexpected"]++;
    } else if ((flags & WHOLE) === WHOLE) {
      this.#host.deliver(bytes, at + wire.DATA_HEADER_BYTES, at + size);
    } else {
      this.#reassembly ??= new Reassembly(this.#drops);
      const message = this.#reassembly.add(tsn, flags, packet, at + wire.DATA_HEADER_BYTES, at + size);
      if (!message) return;
      try {
        this.#host.deliver(message.bytes, message.start, message.end);
      } finally {
        fragmentPool.release(message);
      }
    }
  }

  /**
   * A browser closes a channel by resetting its stream (RFC 6525), and expects the same back.
   * The request is | request number u32 | response number u32 | last TSN u32 | streams u16, or none for all |.
   */
  #readReconfig(view: DataView, at: number, size: number): boolean {
    const request = wire.findParameter(view, wire.OUTGOING_RESET, at + wire.CHUNK_HEADER_BYTES, at + size);
    if (request < 0) return true;
    const end = request + view.getUint16(request + 2);
    if (end < request + 16) return false;
    let resetsOurs = end === request + 16;
    for (let stream = request + 16; stream + 2 <= end; stream += 2) resetsOurs ||= view.getUint16(stream) === 0;
    if (!resetsOurs) return true;
    const number = view.getInt32(request + 4);
    const response = [wire.parameterWord(wire.RECONFIG_RESPONSE, 12), number, RESET_PERFORMED];
    const ours = [wire.parameterWord(wire.OUTGOING_RESET, 18), this.#local.firstTsn, number, this.#outbound.lastTsn, 0];
    this.#control(wire.controlPacket([wire.chunkWord(wire.RECONFIG, 0, 34), ...response, ...ours]));
    this.#end("remote", true);
    return true;
  }

  /**
   * Sends the step of the handshake that follows from what we know. COOKIE-ACK follows INIT-ACK without waiting for
   * the echo, which opens the peer a round trip sooner; its answer to the HEARTBEAT then opens us.
   */
  #greet(nowMs: number): void {
    this.deadlineMs = nowMs + this.#retryMs;
    if (!this.#peer) {
      this.#control(initPacket(wire.INIT, this.#local));
    } else if (this.#peer.cookie) {
      this.#control(padToFull(cookieEchoPacket(this.#peer.cookie)));
    } else {
      const initAck = initPacket(wire.INIT_ACK, this.#local);
      const sharedBytes = initAck.end + RECORD_OVERHEAD_BYTES;
      this.#control(initAck, true);
      this.#control(padToFull(this.#cookieAckPacket(), sharedBytes));
    }
  }

  #cookieAckPacket(): Packet {
    const probe = this.#state === "opening" ? this.#heartbeatWords() : [];
    return wire.controlPacket([wire.chunkWord(wire.COOKIE_ACK, 0, 4), ...probe]);
  }

  #heartbeatWords(): number[] {
    const challenge = this.#host.challenge();
    return [
      wire.chunkWord(wire.HEARTBEAT, 0, HEARTBEAT_BYTES),
      wire.parameterWord(wire.HEARTBEAT_INFO, HEARTBEAT_BYTES - wire.CHUNK_HEADER_BYTES),
      Number(challenge >> 32n),
      Number(challenge & 0xffffffffn),
    ];
  }

  /** Returns whether the association is open, which the host may have changed. */
  #open(): boolean {
    if (this.#state === "opening") {
      this.#state = "open";
      this.deadlineMs = Number.POSITIVE_INFINITY;
      this.#host.opened();
    }
    return this.#state === "open";
  }

  #end(cause: "remote" | "error", tell: boolean): void {
    this.close(tell);
    this.#host.ended(cause);
  }

  #sendSack(): void {
    this.#sacks.writeSack(spare.view, wire.COMMON_HEADER_BYTES);
    this.#transmit(spare, 0, wire.COMMON_HEADER_BYTES + wire.SACK_BYTES, false);
  }

  #control(packet: Packet, more = false): void {
    this.#transmit(packet, 0, packet.end, more);
  }

  #transmit(packet: Packet, start: number, end: number, more: boolean): void {
    wire.seal(packet.view, start, end, this.#remotePort, this.#peer ? this.#peer.tag : 0);
    this.#host.transmit(packet.bytes, start, end, more);
  }
}
