import { CONTENDERS } from "../contenders/catalog.ts";
import type { Case, ContenderId } from "../types.ts";

/** One contender on one link of its own. */
export interface Trial {
  of: Case;
  contender: ContenderId;
  seed: number;
}

/** The unit of load is one DataChannel carrying 60 small messages a second each way. */
const UNIT_PACKETS_PER_SECOND = 120;
/** Keep-alives and timers cost something however sparse the game is. */
const IDLE_PACKETS_PER_SECOND = 12;
const PACKET_BYTES = 1100;
const SPARSE_EXTRA_PACKETS = 2;

/** An estimate of the processor time that a trial takes. */
export function loadOf({ of, contender }: Trial): number {
  let packets = IDLE_PACKETS_PER_SECOND;
  for (const { pace, sizeBytes } of of.streams) {
    if (typeof pace !== "number") continue;
    const datagrams = Math.ceil(sizeBytes / PACKET_BYTES);
    // Repair and acknowledgements ride on a 60 Hz stream. A sparser one sends them as packets of their own.
    packets += pace * (pace < 60 ? datagrams + SPARSE_EXTRA_PACKETS : datagrams);
  }
  // Bulk data is acknowledged in packets of its own, and seldom fills a fast lossy link.
  if (of.download || of.streams.some(({ lane }) => lane === "bulk")) {
    packets += Math.min(((of.link.rateKbps ?? 0) * 125) / PACKET_BYTES, 1000);
  }
  return (packets / UNIT_PACKETS_PER_SECOND) * CONTENDERS[contender].cost;
}

/**
 * Packs trials into batches that run one after another. The contenders of a case and seed always share a batch,
 * so that whatever disturbs one disturbs its rivals too.
 */
export function schedule(cases: Case[], firstSeed: number, maxLoad: number): Trial[][] {
  const batches: Trial[][] = [];
  const total = (trials: Trial[]): number => trials.reduce((sum, trial) => sum + loadOf(trial), 0);
  for (const of of cases) {
    for (let seed = firstSeed; seed < firstSeed + of.seeds; seed++) {
      const rivals = of.contenders.map((contender) => ({ of, contender, seed }));
      const fitting = batches.find(
        (batch) =>
          batch[0].of.browser === of.browser &&
          batch[0].of.seconds === of.seconds &&
          total(batch) + total(rivals) <= maxLoad,
      );
      if (fitting) fitting.push(...rivals);
      else batches.push(rivals);
    }
  }
  return batches;
}
