import { scalarKernel } from "../fec/index.ts";
import { type EngineHost, LocalEngine } from "./local-engine.ts";
import type { Platform } from "./platform.ts";
import { PipeWire, type SocketAddress } from "./wire.ts";

/** The scalar kernel takes microseconds a frame for one player, and needs nothing from a Content Security Policy. */
export const browserHost: EngineHost = {
  kernel: scalarKernel,
  openWire(transport, carrier) {
    const { url, protocols } = carrier as SocketAddress;
    return new PipeWire(transport, transport === "webrtc" ? carrier : new WebSocket(url, protocols));
  },
};

export const browser: Platform = {
  createEngine: (parts) => new LocalEngine(parts, browserHost),

  createOffer(iceServers) {
    let connection: RTCPeerConnection;
    try {
      connection = new RTCPeerConnection({ iceServers });
    } catch (error) {
      // WebRTC is missing or turned off, unless the fault lies in what the caller gave.
      if (iceServers && typeof RTCPeerConnection === "function") throw error;
      return undefined;
    }
    return {
      carrier: connection.createDataChannel("tautline", { negotiated: true, id: 0, ordered: false, maxRetransmits: 0 }),
      // The server learns our address from our checks, so the offer does not wait for candidates.
      sdp: connection.createOffer().then(async (offer) => {
        await connection.setLocalDescription(offer);
        return offer.sdp as string;
      }),
      accept: (sdp) => connection.setRemoteDescription({ type: "answer", sdp }),
      close: () => connection.close(),
    };
  },

  watchPage(listener) {
    if (typeof document !== "object") return () => {};
    const watching = new AbortController();
    const tell = (): void => listener.visibilityChanged(document.visibilityState === "hidden");
    document.addEventListener("visibilitychange", tell, { signal: watching.signal });
    addEventListener("pagehide", () => listener.leaving(), { signal: watching.signal });
    tell();
    return () => watching.abort();
  },
};
