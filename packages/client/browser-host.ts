import { scalarKernel } from "../fec/index.ts";
import type { EngineHost } from "./local-engine.ts";
import { PipeWire, type SocketAddress } from "./wire.ts";

/** The scalar kernel takes microseconds a frame for one player, and needs nothing from a Content Security Policy. */
export const browserHost: EngineHost = {
  kernel: scalarKernel,
  openWire(transport, carrier) {
    const { url, protocols } = carrier as SocketAddress;
    return new PipeWire(transport, transport === "webrtc" ? carrier : new WebSocket(url, protocols));
  },
};
