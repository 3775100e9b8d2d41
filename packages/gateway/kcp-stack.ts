import { TautlineError } from "../bytes/index.ts";
import { CRC_BYTES, DATA, FecDecoder, FecEncoder, hasCrc32, readType, writeCrc32 } from "../fec/index.ts";
import { Fingerprints, Kcp } from "../kcp/index.ts";
import { MtuWatch } from "./kcp-mtu.ts";
import type { KcpSocketSettings } from "./kcp-options.ts";
import { findMismatch, sniff } from "./kcp-sniff.ts";

/** Room for a peer whose MTU is larger than ours, up to Ethernet's. */
const ORDINARY_PACKET_BYTES = 2048;
const CONV_BYTES = 4;

/** KCP with the FEC and CRC beneath it: UDP payloads go in and out, and a peer in another format is named. */
export class KcpStack {
  readonly kcp: Kcp;
  readonly decoder: FecDecoder | undefined;
  /** Only the csharp-kcp dialect needs one: kcp-go repairs datagrams longer than its own MTU. */
  readonly mtuWatch: MtuWatch | undefined;
  /** Datagrams that were not in our format. */
  rejected = 0;
  /** The first setting found to differ from the peer's. */
  mismatch: TautlineError | undefined;
  readonly #settings: KcpSocketSettings;
  readonly #peer: string;
  readonly #encoder: FecEncoder | undefined;
  readonly #fecPackets: Fingerprints | undefined;
  #fecRestarted = false;
  #nowMs = 0;
  #refused = false;

  /** @param send Must copy the bytes if they leave after it returns. */
  constructor(settings: KcpSocketSettings, conv: number, peer: string, send: (datagram: Uint8Array) => void) {
    const { fec, crc32, headerBytes } = settings;
    this.#settings = settings;
    this.#peer = peer;
    if (fec) {
      this.#fecPackets = new Fingerprints();
      if (fec.dialect === "csharp-kcp") this.mtuWatch = new MtuWatch(settings, peer);
      this.#encoder = new FecEncoder({ ...fec, output: send });
      this.decoder = new FecDecoder({
        ...fec,
        maxPacketBytes: Math.max(settings.mtu, ORDINARY_PACKET_BYTES),
        output: (datagram, rebuilt) => {
          const accepted = this.kcp.input(datagram, this.#nowMs, rebuilt);
          if (rebuilt) return;
          if (accepted) this.mtuWatch?.received(datagram);
          else this.#refused = true;
        },
      });
    }
    const output = (datagram: Uint8Array): void => {
      if (this.#encoder) {
        this.mtuWatch?.sent(datagram.length);
        this.#encoder.encode(datagram, headerBytes);
      } else {
        if (crc32) writeCrc32(datagram);
        send(datagram);
      }
    };
    this.kcp = new Kcp({ ...settings.tuning, conv, headroom: headerBytes, output });
  }

  /** True once the peer has begun a second session, of which nothing is taken. */
  get peerRestarted(): boolean {
    return this.#fecRestarted || this.kcp.peerRestarted;
  }

  /** False if the datagram is not in our format, or not of this conversation. */
  input(datagram: Buffer, nowMs: number): boolean {
    this.#fecRestarted ||= this.#reusesFecSequence(datagram);
    if (this.#fecRestarted) return false;
    const oversizeDrops = this.#oversizeDrops;
    const accepted = this.#unwrap(datagram, nowMs);
    if (this.#oversizeDrops > oversizeDrops) this.#reportOversize(datagram);
    if (!accepted) this.rejected++;
    if (this.mismatch) return accepted;
    this.mismatch = accepted ? this.#fecMismatch() : this.#diagnose(datagram);
    if (this.mismatch) this.#settings.onMismatch(this.mismatch);
    return accepted;
  }

  close(): void {
    this.kcp.close();
    this.#encoder?.close();
    this.decoder?.close();
  }

  get #oversizeDrops(): number {
    return this.kcp.stats.drops.oversize + (this.decoder?.stats.drops.oversize ?? 0);
  }

  /** The peer will resend what we dropped for ever, and answer pings meanwhile, so nothing else would show it. */
  #reportOversize(datagram: Buffer): void {
    if (sniff(datagram, this.#settings)?.conv !== this.kcp.conv) return;
    const finding = `${this.#peer} sends datagrams of ${datagram.length} B, which are dropped as too long`;
    this.#settings.onMismatch(new TautlineError("mtu-mismatch", `${finding}: set mtu to ${datagram.length} or more`));
  }

  /** The decoder would drop a second session's first packets as copies, and so hide the restart from KCP. */
  #reusesFecSequence(datagram: Buffer): boolean {
    const { crc32, headerBytes } = this.#settings;
    const at = crc32 ? CRC_BYTES : 0;
    if (!this.#fecPackets || datagram.length < headerBytes + CONV_BYTES || readType(datagram, at) !== DATA)
      return false;
    if (datagram.readUInt32LE(headerBytes) !== this.kcp.conv) return false;
    // A damaged packet must be neither remembered nor believed.
    if (crc32 && !hasCrc32(datagram)) return false;
    return this.#fecPackets.contradicts(datagram.readUInt32LE(at), datagram, headerBytes, datagram.length);
  }

  #unwrap(datagram: Uint8Array, nowMs: number): boolean {
    if (this.decoder) {
      this.#nowMs = nowMs;
      this.#refused = false;
      return this.decoder.decode(datagram) && !this.#refused;
    }
    if (!this.#settings.crc32) return this.kcp.input(datagram, nowMs);
    return hasCrc32(datagram) && this.kcp.input(datagram.subarray(this.#settings.headerBytes), nowMs);
  }

  #fecMismatch(): TautlineError | undefined {
    const found = this.decoder?.mismatch;
    return found && new TautlineError(found.code, `${this.#peer}: ${found.message}`);
  }

  #diagnose(datagram: Uint8Array): TautlineError | undefined {
    const theirs = sniff(datagram, this.#settings);
    if (!theirs) return undefined;
    const mismatch = findMismatch(theirs, this.#settings, this.#peer);
    // Once the peer has used our conv, another one is a straggler from an earlier conversation.
    if (mismatch || theirs.conv === this.kcp.conv || this.kcp.stats.datagramsReceived > 0) return mismatch;
    return new TautlineError("conv-mismatch", `${this.#peer} answers with another conv: set conv to ${theirs.conv}`);
  }
}
