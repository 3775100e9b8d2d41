import type { Packet } from "../../bytes/index.ts";
import { DATAGRAM_OVERHEAD_BYTES, type LinkListener } from "../../core/index.ts";
import type { Connector } from "../connector.ts";
import { EventLink } from "../event-link.ts";

/**
 * A DataChannel that has not passed a datagram on in this time, and has been silent for longer, is in a blackout.
 * Whatever joined its queue would arrive stale, and hold up fresh data when the link came back. A busy machine is slow
 * to pass datagrams on too, but goes on receiving.
 */
const STUCK_MS = 25;
const SILENT_MS = 100;

export const WEBRTC = { kind: "webrtc", attemptMs: 8000 } as const;

/** A link over a browser's RTCDataChannel. */
export class DataChannelLink extends EventLink {
  readonly kind = WEBRTC.kind;
  readonly lossless = false;
  readonly overheadBytes = DATAGRAM_OVERHEAD_BYTES;
  readonly #channel: { readonly bufferedAmount: number };
  /** The datagram being watched: where it ends among the bytes sent, and when it was sent. */
  #watchedEnd = 0;
  #watchedAtMs = 0;
  #heardAtMs = 0;

  constructor(channel: { readonly bufferedAmount: number }, listener: LinkListener) {
    super(channel, listener);
    this.#channel = channel;
  }

  override send(datagram: Packet): void {
    const nowMs = performance.now();
    // `bufferedAmount` falls only between tasks, so being above zero does not by itself mean anything.
    if (this.sentBytes - this.#channel.bufferedAmount >= this.#watchedEnd) {
      this.#watchedEnd = this.sentBytes + datagram.size;
      this.#watchedAtMs = nowMs;
    } else if (nowMs > Math.max(this.#watchedAtMs + STUCK_MS, this.#heardAtMs + SILENT_MS)) return;
    super.send(datagram);
  }

  protected override receive(bytes: Uint8Array): void {
    this.#heardAtMs = performance.now();
    super.receive(bytes);
  }
}

export const browserRtcConnector: Connector = {
  ...WEBRTC,
  dial(add, iceServers) {
    let connection: RTCPeerConnection;
    try {
      connection = new RTCPeerConnection({ iceServers });
    } catch (error) {
      // WebRTC is missing or turned off, unless the fault lies in what the caller gave.
      if (iceServers && typeof RTCPeerConnection === "function") throw error;
      return undefined;
    }
    const options = { negotiated: true, id: 0, ordered: false, maxRetransmits: 0 };
    const carrier = connection.createDataChannel("tautline", options);
    // Chromium allows only 500 peer connections, so each is closed with its link.
    const closed = (): void => connection.close();
    add({ carrier, transfer: true, closed, open: (listener) => new DataChannelLink(carrier, listener) });
    return {
      // The server learns our address from our checks, so the offer does not wait for candidates.
      offer: connection.createOffer().then(async (offer) => {
        await connection.setLocalDescription(offer);
        return offer.sdp as string;
      }),
      proceed: (_url, _key, sdp) => connection.setRemoteDescription({ type: "answer", sdp }),
    };
  },
};
