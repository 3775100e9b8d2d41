import { diff16, type Packet } from "../../bytes/index.ts";
import { type CloseReason, toCloseReason } from "../close-reason.ts";
import { decodeJson } from "../json.ts";
import { MAX_BODY_BYTES } from "../path/header.ts";
import { BULK, LIVE, MAX_RECEIPTS, type PayloadHandler, type SentPacket } from "../path/payload-handler.ts";
import { ChannelReceiver } from "./channel-receiver.ts";
import { ChannelSender } from "./channel-sender.ts";
import { appendChunkHeader, CHANNEL_COUNT, ChunkReader, CLOSE, SEGMENT, WINDOW } from "./chunks.ts";
import { LATEST_LANE, type LaneContext, UNRELIABLE_LANE } from "./sink.ts";
import { VolatileReceiver } from "./volatile-receiver.ts";
import { LatestSender, UnreliableSender } from "./volatile-sender.ts";

/** A segment's receipt is `channel << 16 | sequence`. A window update's is this plus the channel. */
const WINDOW_RECEIPT = 1 << 24;
/** Reliable data is worth repair until it is acknowledged or resent. */
const RELIABLE_LIFETIME_MS = 10_000;

/** All lanes of a connection, packed into and out of datagram bodies. They belong to the peer and outlive links. */
export class Lanes implements PayloadHandler {
  /** The reason in the other end's close frame, once one has come. */
  closeFrame: CloseReason | undefined;
  /** Set when a channel's stream makes no sense. */
  fault: CloseReason | undefined;
  readonly #context: LaneContext;
  // Channels are made on first use. Each is listed by its number, and again densely for loops.
  readonly #senderAt: (ChannelSender | undefined)[] = new Array(CHANNEL_COUNT).fill(undefined);
  readonly #receiverAt: (ChannelReceiver | undefined)[] = new Array(CHANNEL_COUNT).fill(undefined);
  readonly #senders: ChannelSender[] = [];
  readonly #receivers: ChannelReceiver[] = [];
  readonly #unreliable: UnreliableSender;
  readonly #latest: LatestSender;
  readonly #volatile: VolatileReceiver;
  readonly #chunk = new ChunkReader();
  #bulkTurn = 0;
  #latestTurn = false;
  /** True once incoming messages are no longer wanted. A stream cannot be picked up again in the middle. */
  #deaf = false;

  constructor(context: LaneContext) {
    this.#context = context;
    this.#unreliable = new UnreliableSender(context);
    this.#latest = new LatestSender(context);
    this.#volatile = new VolatileReceiver(context);
  }

  /** Reliable bytes not yet acknowledged. */
  get backlogBytes(): number {
    let bytes = 0;
    for (let index = 0; index < this.#senders.length; index++) bytes += this.#senders[index].arq.backlogBytes;
    return bytes;
  }

  /** Reliable and `unreliable` bytes not yet sent, the background channel's apart. */
  get queuedBytes(): number {
    let bytes = this.#unreliable.weightBytes;
    for (let index = 0; index < this.#senders.length; index++) {
      if (!this.#senders[index].background) bytes += this.#senders[index].arq.queuedBytes;
    }
    return bytes;
  }

  /** Bytes of one channel not yet acknowledged. */
  backlogOf(channel: number): number {
    return this.#senderAt[channel]?.arq.backlogBytes ?? 0;
  }

  /** `unreliable` bytes not yet sent. */
  get unreliableBytes(): number {
    return this.#unreliable.weightBytes;
  }

  /** True while reliable messages wait for room in the sink. */
  get blocked(): boolean {
    for (let index = 0; index < this.#receivers.length; index++) if (this.#receivers[index].blocked) return true;
    return false;
  }

  write(lane: number, id: number, message: Packet, nowMs: number): void {
    if (lane === LATEST_LANE) this.#latest.write(id, message, nowMs);
    else if (lane >= UNRELIABLE_LANE) this.#unreliable.write(lane, id, message, nowMs);
    else this.#sender(lane).write(id, message);
  }

  /** Passes on the messages that waited for room. */
  read(nowMs: number): void {
    for (const receiver of this.#receivers) {
      receiver.read(nowMs);
      this.fault ??= receiver.fault;
    }
  }

  /** Drops what has waited too long to be worth sending. */
  expire(nowMs: number, linkDown: boolean): void {
    this.#unreliable.expire(nowMs, linkDown);
    if (linkDown) this.#latest.abandonIfSuperseded();
  }

  /** The link has changed: whatever the old one left unacknowledged goes out again. */
  replay(): void {
    for (const sender of this.#senders) sender.replay();
    for (const receiver of this.#receivers) receiver.owesWindow = true;
  }

  waiting(): number {
    let kinds = this.#unreliable.isWaiting || this.#latest.isWaiting ? LIVE : 0;
    for (let index = 0; index < this.#senders.length; index++) {
      const sender = this.#senders[index];
      if (sender.isWaiting()) kinds |= sender.bulk ? BULK : LIVE;
    }
    for (let index = 0; index < this.#receivers.length; index++) if (this.#receivers[index].owesWindow) kinds |= LIVE;
    return kinds;
  }

  fill(kind: number, packet: Packet, sent: SentPacket, protectAll: boolean, nowMs: number): void {
    const limit = packet.end + MAX_BODY_BYTES;
    const senders = this.#senders;
    if (kind === LIVE) this.#fillWindows(packet, sent);
    else this.#bulkTurn = (this.#bulkTurn + 1) % senders.length;
    for (let turn = 0; turn < senders.length; turn++) {
      const sender = senders[(turn + this.#bulkTurn) % senders.length];
      if (sender.bulk === (kind === BULK)) sender.fill(packet, limit, sent, nowMs);
    }
    if (sent.receiptCount > 0) sent.lifetimeMs = RELIABLE_LIFETIME_MS;
    sent.protectedEnd = packet.end;
    if (kind === BULK) return;

    // When the two lanes do not fit one datagram they take turns, so that neither starves the other.
    if (!this.#latestTurn || !this.#latest.isWaiting) this.#unreliable.fill(packet, limit, sent);
    this.#latest.fill(packet, limit, sent, true);
    this.#latest.fill(packet, limit, sent, false);
    if (protectAll) sent.protectedEnd = packet.end;
    this.#latestTurn = !this.#latestTurn && this.#latest.isWaiting;
  }

  acknowledged(sent: SentPacket): void {
    for (let index = 0; index < sent.receiptCount; index++) {
      const receipt = sent.receipts[index];
      if (receipt < WINDOW_RECEIPT) this.#sender(receipt >> 16).acknowledged(receipt & 0xffff);
    }
  }

  lost(sent: SentPacket): void {
    for (let index = 0; index < sent.receiptCount; index++) {
      const receipt = sent.receipts[index];
      if (receipt < WINDOW_RECEIPT) this.#sender(receipt >> 16).lost(receipt & 0xffff, sent);
      else this.#receiver(receipt - WINDOW_RECEIPT).owesWindow = true;
    }
  }

  accepts(packet: Packet, start: number, end: number): boolean {
    const chunk = this.#chunk;
    for (let at = start; at < end && packet.bytes[at] !== 0; at = chunk.end) {
      if (!chunk.read(packet, at, end)) return false;
      if (chunk.kind !== SEGMENT) continue;
      const first = this.#receiverAt[chunk.detail]?.firstSequence ?? 0;
      if (diff16(chunk.key, first) >= this.#context.receiveWindow) return false;
    }
    return true;
  }

  unload(packet: Packet, start: number, end: number, nowMs: number): void {
    const chunk = this.#chunk;
    for (let at = start; at < end && packet.bytes[at] !== 0; at = chunk.end) {
      chunk.read(packet, at, end);
      if (chunk.kind === WINDOW) this.#senderAt[chunk.detail]?.openWindow(chunk.key);
      else if (chunk.kind === CLOSE) {
        const fields = decodeJson(packet.bytes.subarray(chunk.start, chunk.end));
        this.closeFrame ??= toCloseReason(fields, "protocol-error", "closed with no reason");
      } else if (this.#deaf) continue;
      else if (chunk.kind === SEGMENT) {
        const receiver = this.#receiver(chunk.detail);
        receiver.receive(chunk, packet, nowMs);
        this.fault ??= receiver.fault;
      } else this.#volatile.receive(chunk, packet, nowMs);
    }
  }

  clearOutgoing(): void {
    for (const sender of this.#senders) sender.arq.clear();
    this.#unreliable.clear();
    this.#latest.clear();
  }

  clearIncoming(): void {
    this.#deaf = true;
    for (const receiver of this.#receivers) receiver.clear();
    this.#volatile.clear();
  }

  #fillWindows(packet: Packet, sent: SentPacket): void {
    for (let index = 0; index < this.#receivers.length && sent.receiptCount < MAX_RECEIPTS; index++) {
      const receiver = this.#receivers[index];
      if (!receiver.owesWindow) continue;
      appendChunkHeader(packet, WINDOW, receiver.index, 0, receiver.announce());
      sent.receipts[sent.receiptCount++] = WINDOW_RECEIPT + receiver.index;
    }
  }

  #sender(channel: number): ChannelSender {
    let sender = this.#senderAt[channel];
    if (!sender) {
      sender = this.#senderAt[channel] = new ChannelSender(this.#context, channel);
      this.#senders.push(sender);
    }
    return sender;
  }

  #receiver(channel: number): ChannelReceiver {
    let receiver = this.#receiverAt[channel];
    if (!receiver) {
      receiver = this.#receiverAt[channel] = new ChannelReceiver(this.#context, channel);
      this.#receivers.push(receiver);
    }
    return receiver;
  }
}
