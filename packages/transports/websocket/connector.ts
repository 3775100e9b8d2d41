import { STREAM_OVERHEAD_BYTES, WIRE_VERSION } from "../../core/index.ts";
import type { Connector } from "../connector.ts";
import { EventLink } from "../event-link.ts";

export const WEBSOCKET = { kind: "websocket", attemptMs: 4000 } as const;
/** A WebSocket offers two subprotocols: this one, and `KEY_PROTOCOL_PREFIX` followed by the resume key. */
export const SOCKET_PROTOCOL = `tautline.${WIRE_VERSION}`;
export const KEY_PROTOCOL_PREFIX = "key.";

/** The arguments of `new WebSocket`. */
export type SocketAddress = [url: string, protocols: string[]];

/** What a client dials that is logged in at `url` with `key`. */
export function socketAddress({ href }: URL, key: string): SocketAddress {
  return [href.replace("http", "ws"), [SOCKET_PROTOCOL, KEY_PROTOCOL_PREFIX + key]];
}

export class ClientSocketLink extends EventLink {
  readonly kind = WEBSOCKET.kind;
  readonly lossless = true;
  readonly overheadBytes = STREAM_OVERHEAD_BYTES;
}

/** `open` makes a browser's WebSocket, or one like it. */
export function socketConnector(open: (...address: SocketAddress) => object): Connector {
  return {
    ...WEBSOCKET,
    dial: (add) => ({
      proceed(url, key) {
        const carrier = socketAddress(url, key);
        add({ carrier, open: (listener) => new ClientSocketLink(open(...carrier), listener) });
      },
    }),
  };
}
