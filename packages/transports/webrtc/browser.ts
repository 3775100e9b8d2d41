import type { Packet } from "../../bytes/index.ts";
import { DATAGRAM_OVERHEAD_BYTES, type LinkListener } from "../../core/index.ts";
import type { Connector } from "../connector.ts";
import { EventLink } from "../event-link.ts";

/**
 * The browser queues whatever exceeds SCTP's window, and that queue can be neither cleared nor overtaken. So the link
 * is blocked once a datagram has waited there this long, or the queue is this large. Messages then wait in the lanes,
 * where they share datagrams and newer state replaces older.
 */
const MAX_STANDING_MS = 25;
const MAX_BUFFERED_BYTES = 12_000;

/** What is used of an RTCDataChannel, whose type a project for Node does not have. */
interface Channel {
  readonly bufferedAmount: number;
  addEventListener(type: string, listener: () => void, options: { once: true }): void;
}

export const WEBRTC = { kind: "webrtc", attemptMs: 8000 } as const;

/** A link over a browser's RTCDataChannel. */
export class DataChannelLink extends EventLink {
  readonly kind = WEBRTC.kind;
  readonly lossless = false;
  readonly overheadBytes = DATAGRAM_OVERHEAD_BYTES;
  readonly #channel: Channel;
  /** The datagram being watched: where it ends among the bytes sent, and when it was sent. */
  #watchedEnd = 0;
  #watchedAtMs = 0;

  constructor(channel: Channel, listener: LinkListener) {
    super(channel, listener);
    this.#channel = channel;
  }

  isBlocked(): boolean {
    const { bufferedAmount } = this.#channel;
    const standing = this.#isWatchedWaiting() && performance.now() > this.#watchedAtMs + MAX_STANDING_MS;
    if (!standing && bufferedAmount < MAX_BUFFERED_BYTES) return false;
    // A lasting listener would cost an event for every datagram.
    this.#channel.addEventListener("bufferedamountlow", this.#onEmpty, { once: true });
    return true;
  }

  override send(datagram: Packet): void {
    const watching = this.#isWatchedWaiting();
    super.send(datagram);
    if (watching) return;
    this.#watchedEnd = this.sentBytes;
    this.#watchedAtMs = performance.now();
  }

  /** `bufferedAmount` falls only between tasks, so being above zero does not by itself mean anything. */
  #isWatchedWaiting(): boolean {
    return this.sentBytes - this.#channel.bufferedAmount < this.#watchedEnd;
  }

  readonly #onEmpty = (): void => this.listener?.linkWritable?.(this);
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
      connection,
      // The server learns our address from our checks, so the offer does not wait for candidates.
      offer: connection.createOffer().then(async (offer) => {
        await connection.setLocalDescription(offer);
        return offer.sdp as string;
      }),
      proceed: (_url, _key, sdp) => connection.setRemoteDescription({ type: "answer", sdp }),
    };
  },
};
