import type { LinkSource } from "./connector.ts";
import { DataChannelLink } from "./webrtc/browser.ts";
import { ClientSocketLink, type SocketAddress } from "./websocket/connector.ts";

export { Barrier } from "./barrier.ts";
export type {
  BarrierControl,
  BarrierKeeper,
  BarrierNews,
  Connector,
  Dial,
  IceServer,
  LinkSource,
} from "./connector.ts";
export { browserRtcConnector } from "./webrtc/browser.ts";
export { socketAddress, socketConnector } from "./websocket/connector.ts";

/** In a Worker: the source whose `carrier` the page has posted. */
export function sourceOf(carrier: object): LinkSource {
  return {
    open: (listener) =>
      Array.isArray(carrier)
        ? new ClientSocketLink(new WebSocket(...(carrier as SocketAddress)), listener)
        : new DataChannelLink(carrier as RTCDataChannel, listener),
  };
}
