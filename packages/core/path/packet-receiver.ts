import type { Packet } from "../../bytes/index.ts";
import { SlidingDecoder } from "../../fec/index.ts";
import { AckTracker, MISSING, REBUILT, UNKNOWN } from "./ack-tracker.ts";
import type { PathContext } from "./context.ts";
import { type Header, WANTS_ACK } from "./header.ts";

/** Hands the body of each incoming datagram to the lanes exactly once, whether it arrived or was rebuilt. */
export class PacketReceiver {
  readonly ackTracker = new AckTracker();
  readonly #context: PathContext;
  readonly #decoder: SlidingDecoder;
  readonly #lossless: boolean;

  constructor(context: PathContext, lossless: boolean) {
    this.#context = context;
    this.#decoder = new SlidingDecoder(context.pool, context.kernel);
    this.#lossless = lossless;
  }

  /** Whether a datagram has anything new. If not, it is counted. */
  isFresh(header: Header): boolean {
    const ackState = this.ackTracker.ackStateOf(header.sequence);
    if (ackState === UNKNOWN) this.#context.counters.drops.late++;
    else if (ackState !== MISSING) this.#context.counters.duplicates++;
    return ackState === MISSING || ackState === REBUILT;
  }

  /** Takes in a fresh, well-formed datagram. False if its repair rebuilt something malformed. */
  take(header: Header, datagram: Packet, nowMs: number): boolean {
    const { payloads, counters } = this.#context;
    const { sequence, bodyStart, protectedEnd, bodyEnd, symbolBytes } = header;
    const decoder = this.#decoder;
    const rebuilt = this.ackTracker.ackStateOf(sequence) === REBUILT;
    this.ackTracker.markReceived(sequence, (header.flags & WANTS_ACK) !== 0, nowMs);

    decoder.advance(sequence);
    for (let index = 0, at = bodyEnd; index < header.symbolCount; index++, at += symbolBytes) {
      decoder.addRepair(sequence, index, header.repairMask, datagram, at, at + symbolBytes);
    }
    if (protectedEnd > bodyStart && !rebuilt && !this.#lossless) {
      decoder.addSource(sequence, datagram, bodyStart, protectedEnd);
    }

    // What was rebuilt is mostly older than this datagram, so it goes up first.
    let sound = true;
    for (let source = decoder.nextRebuilt(); source; source = decoder.nextRebuilt()) {
      if (this.ackTracker.ackStateOf(source.order) !== MISSING) continue;
      sound = payloads.accepts(source, source.start, source.end);
      if (!sound) break;
      this.ackTracker.markRebuilt(source.order);
      counters.fecRecoveries++;
      payloads.unload(source, source.start, source.end, nowMs);
    }
    if (!rebuilt) payloads.unload(datagram, bodyStart, protectedEnd, nowMs);
    payloads.unload(datagram, protectedEnd, bodyEnd, nowMs);
    return sound;
  }

  clear(): void {
    this.#decoder.clear();
  }
}
