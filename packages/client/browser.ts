import { browserHost } from "./browser-host.ts";
import { LocalEngine } from "./local-engine.ts";
import type { Platform } from "./platform.ts";
import { spawnEngine } from "./thread/spawn.ts";

export const browser: Platform = {
  async createEngine(parts, settings) {
    return (settings.worker && (await spawnEngine(parts, settings))) || new LocalEngine(parts, browserHost);
  },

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
