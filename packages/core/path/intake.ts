import type { Packet } from "../../bytes/index.ts";
import { SlidingDecoder } from "../../fec/index.ts";
import { Arrivals, MISSING, REBUILT, UNKNOWN } from "./arrivals.ts";
import { type Header, WANTS_ACK } from "./header.ts";
import type { PathContext } from "./link.ts";

/** Hands the body of each incoming datagram to the lanes exactly once, whether it arrived or was rebuilt. */
export class Intake {
  readonly arrivals = new Arrivals();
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
    const fate = this.arrivals.fateOf(header.sequence);
    if (fate === UNKNOWN) this.#context.counters.drops.late++;
    else if (fate !== MISSING) this.#context.counters.duplicates++;
    return fate === MISSING || fate === REBUILT;
  }

  /** Takes in a fresh, well-formed datagram. False if its repair rebuilt something malformed. */
  take(header: Header, datagram: Packet, nowMs: number): boolean {
    const { cargo, pool, counters } = this.#context;
    const { sequence, bodyStart, protectedEnd, bodyEnd, symbolBytes } = header;
    const decoder = this.#decoder;
    const rebuilt = this.arrivals.fateOf(sequence) === REBUILT;
    this.arrivals.markReceived(sequence, (header.flags & WANTS_ACK) !== 0, nowMs);

    decoder.advance(sequence);
    for (let index = 0, at = bodyEnd; index < header.symbolCount; index++, at += symbolBytes) {
      decoder.addRepair(sequence, index, header.repairMask, datagram, at, at + symbolBytes);
    }
    if (protectedEnd > bodyStart && !rebuilt && !this.#lossless) {
      decoder.addSource(sequence, pool.copy(datagram, bodyStart, protectedEnd));
    }

    // What was rebuilt is mostly older than this datagram, so it goes up first.
    let sound = true;
    for (let source = decoder.nextRebuilt(); source; source = decoder.nextRebuilt()) {
      if (this.arrivals.fateOf(source.order) !== MISSING) continue;
      sound = cargo.accepts(source, source.start, source.end);
      if (!sound) break;
      this.arrivals.markRebuilt(source.order);
      counters.fecRecoveries++;
      cargo.unload(source, source.start, source.end, nowMs);
    }
    if (!rebuilt) cargo.unload(datagram, bodyStart, protectedEnd, nowMs);
    cargo.unload(datagram, protectedEnd, bodyEnd, nowMs);
    return sound;
  }

  clear(): void {
    this.#decoder.clear();
  }
}
