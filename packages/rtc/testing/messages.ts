import { Packet } from "../../bytes/index.ts";
import { CHANNEL_HEADROOM_BYTES, type CloseCause, type DatagramChannel } from "../channel.ts";

export function packetOf(payload: Uint8Array | string, headroom = CHANNEL_HEADROOM_BYTES, room = 3): Packet {
  const bytes = Buffer.from(payload);
  const packet = new Packet(headroom + bytes.length + room);
  packet.start = packet.end = headroom;
  packet.append(bytes, 0, bytes.length);
  return packet;
}

/** Records what happens on a channel. */
export class Watched {
  readonly channel: DatagramChannel;
  readonly messages: string[] = [];
  readonly closes: CloseCause[] = [];
  opens = 0;

  constructor(channel: DatagramChannel) {
    this.channel = channel;
    channel.onOpen = () => this.opens++;
    channel.onMessage = (bytes, start, end) => this.messages.push(Buffer.from(bytes.subarray(start, end)).toString());
    channel.onClose = (cause) => this.closes.push(cause);
  }

  say(text: string): void {
    this.channel.send(packetOf(text));
  }
}
