import { WebSocket } from "ws";
import type { Protocol } from "../core/index.ts";
import { fastestKernel } from "../fec/index.ts";
import { createOffer, rtcUnavailableReason } from "../rtc/index.ts";
import { type Client, connectWith } from "./client.ts";
import { LocalEngine } from "./local-engine.ts";
import type { ConnectOptions } from "./options.ts";
import type { Platform } from "./platform.ts";
import { PipeWire, type SocketAddress, type Wire } from "./wire.ts";

export type * from "./types.ts";

/** How long a closing WebSocket waits for the server's answer, and so keeps the process alive. */
const CLOSE_TIMEOUT_MS = 1000;

function openWire(transport: string, carrier: object): Wire {
  // A DatagramChannel has the rest of a wire already.
  if (transport === "webrtc") return Object.assign(carrier as Wire, { transport, lossless: false });
  const { url, protocols } = carrier as SocketAddress;
  const options = { perMessageDeflate: false, closeTimeout: CLOSE_TIMEOUT_MS };
  // A masked frame is a copy, so the datagram's buffer is free again when `send` returns.
  return new PipeWire("websocket", new WebSocket(url, protocols, options));
}

const node: Platform = {
  createEngine: (parts) => new LocalEngine(parts, { kernel: fastestKernel(), openWire }),

  createOffer() {
    if (rtcUnavailableReason()) return undefined;
    const dialled = createOffer();
    return {
      carrier: dialled.channel,
      sdp: Promise.resolve(dialled.offer),
      accept: (answer, host) =>
        dialled.acceptAnswer(answer, host === "localhost" ? "127.0.0.1" : host.replace(/[[\]]/g, "")),
      close: () => dialled.channel.close(),
    };
  },
};

/** `connect` for Node programs, such as bots and tests. It takes the same options as in a browser. */
export function connect<P extends Protocol>(url: string | URL, options: ConnectOptions<P>): Promise<Client<P>> {
  return connectWith(node, url, options);
}
