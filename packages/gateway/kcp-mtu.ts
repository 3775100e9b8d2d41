import { TautlineError } from "../bytes/index.ts";
import { PUSH, SegmentReader } from "../kcp/index.ts";
import type { KcpSocketSettings } from "./kcp-options.ts";

/** The MTU of csharp-kcp's and java-Kcp's examples. A datagram no longer than this is not suspected without proof. */
const SMALLEST_USUAL_MTU = 512;
const DANGER = "java-Kcp closes a session when it has to repair a datagram longer than its own MTU";

/**
 * Compares our MTU with that of a peer in the csharp-kcp FEC dialect, which repairs in buffers of its own MTU.
 * Every fragment but a message's last is a full segment, and so gives that MTU exactly. Other datagrams show only
 * that it is no smaller than they are.
 */
export class MtuWatch {
  readonly #settings: KcpSocketSettings;
  readonly #peer: string;
  readonly #reader: SegmentReader;
  #peerMtu: number | undefined;
  #longestSent = 0;
  #longestReceived = 0;

  constructor(settings: KcpSocketSettings, peer: string) {
    this.#settings = settings;
    this.#peer = peer;
    this.#reader = new SegmentReader(settings.ackMaskBits / 8);
  }

  /** Why the peer may have dropped the session, if we have sent more at once than it is known to take. */
  get suspicion(): TautlineError | undefined {
    const safeBytes = this.#peerMtu ?? Math.max(this.#longestReceived, SMALLEST_USUAL_MTU);
    if (this.#longestSent <= safeBytes) return undefined;
    const cure = `set mtu to ${this.#peerMtu ?? "the peer's, if that is smaller"}`;
    return new TautlineError("mtu-mismatch", `We sent datagrams of ${this.#longestSent} B, and ${DANGER}: ${cure}`);
  }

  /** Takes the size of a datagram of ours, with its headers. */
  sent(bytes: number): void {
    this.#longestSent = Math.max(this.#longestSent, bytes);
  }

  /** Takes the segments of a datagram that KCP has accepted. */
  received(segments: Uint8Array): void {
    if (this.#peerMtu !== undefined) return;
    const { headerBytes, mtu, onMismatch } = this.#settings;
    const segment = this.#reader;
    this.#longestReceived = Math.max(this.#longestReceived, headerBytes + segments.length);
    // A full segment leaves no room for another, so it is the first.
    segment.read(segments, 0);
    if (segment.command !== PUSH || segment.fragment === 0) return;
    this.#peerMtu = this.#longestReceived;
    if (this.#peerMtu >= mtu) return;
    const finding = `${this.#peer} has an MTU of ${this.#peerMtu}, below our ${mtu}, and ${DANGER}`;
    onMismatch(new TautlineError("mtu-mismatch", `${finding}: set mtu to ${this.#peerMtu}`));
  }
}
