import { Packet } from "../../bytes/index.ts";
import type { Link, LinkEnd, LinkListener } from "../../core/index.ts";
import { splitHostPort } from "../address.ts";
import { CHANNEL_HEADROOM_BYTES } from "../channel.ts";

export function packetOf(payload: Uint8Array | string, headroom = CHANNEL_HEADROOM_BYTES, room = 3): Packet {
  const bytes = Buffer.from(payload);
  const packet = new Packet(headroom + bytes.length + room);
  packet.start = packet.end = headroom;
  packet.append(bytes, 0, bytes.length);
  return packet;
}

/** A listener that records what happens on a link. */
export class Watched implements LinkListener {
  link!: Link;
  readonly messages: string[] = [];
  readonly closes: LinkEnd[] = [];
  opens = 0;

  /** The IP address of the link's other end. */
  get remoteHost(): string | undefined {
    return this.link.remoteAddress && splitHostPort(this.link.remoteAddress).host;
  }

  linkOpened(): void {
    this.opens++;
  }

  linkMessage(_: Link, bytes: Uint8Array, start: number, end: number): void {
    this.messages.push(Buffer.from(bytes.subarray(start, end)).toString());
  }

  linkEnded(_: Link, why: LinkEnd): void {
    this.closes.push(why);
  }

  say(text: string): void {
    this.link.send(packetOf(text));
  }
}
