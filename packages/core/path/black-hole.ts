import type { SentPacket } from "./payload-handler.ts";

/** Probing begins when a datagram was lost this long ago, and none as large has arrived since. */
const SUSPICION_MS = 500;
/** At 40% random loss, this many large datagrams in a row are lost less than once in two million times. */
const MAX_STRIKES = 16;

/**
 * Notices a link that passes small datagrams and drops large ones, as when a tunnel lowers the MTU. A strike is the loss
 * of a large datagram followed by the arrival of a smaller one. An outage loses both sizes, so it counts as one strike.
 */
export class BlackHoleDetector {
  /** When a datagram padded to `suspectBytes`, and then a small one, should next be sent. The sender moves it on. */
  probeAtMs = Infinity;
  /** The largest datagram lost since one as large arrived; 0 for none. */
  suspectBytes = 0;
  #strikes = 0;
  #afterLoss = false;

  get found(): boolean {
    return this.#strikes >= MAX_STRIKES;
  }

  /** Datagrams come here in sending order. */
  settled({ sizeBytes, sentAtMs }: SentPacket, lost: boolean): void {
    if (sizeBytes < this.suspectBytes) {
      if (lost || !this.#afterLoss) return;
      this.#strikes++;
    } else if (lost) {
      if (this.suspectBytes === 0) this.probeAtMs = sentAtMs + SUSPICION_MS;
      this.suspectBytes = sizeBytes;
    } else {
      this.suspectBytes = this.#strikes = 0;
      this.probeAtMs = Infinity;
    }
    this.#afterLoss = lost;
  }
}
