import { Packet } from "../../bytes/index.ts";
import { LINK_HEADROOM_BYTES } from "../index.ts";

/** A datagram that does not parse, ready for `Link.send`. */
export function garbage(): Packet {
  const packet = new Packet(2 * LINK_HEADROOM_BYTES);
  packet.start = packet.end = LINK_HEADROOM_BYTES;
  packet.append(Uint8Array.of(0xff, 0, 0), 0, 3);
  return packet;
}
