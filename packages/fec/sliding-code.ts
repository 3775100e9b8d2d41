import { gfInverse } from "./galois.ts";

/** A repair symbol covers sources among the 32 datagrams before its own, named by the bits of a mask. */
export const REPAIR_SPAN = 32;
export const MAX_SYMBOLS_PER_DATAGRAM = 3;
/** Sources that a decoder remembers: the span, and as much again for reordering and for chains of equations. */
export const HISTORY = 64;

/**
 * The weight of a source in one repair symbol. The weights form a Cauchy matrix, so any n symbols over the same
 * sources restore any n of them: with a fixed group this is a Reed-Solomon code.
 */
export function coefficient(repairSequence: number, symbolIndex: number, sourceSequence: number): number {
  const row = HISTORY + (repairSequence % HISTORY) * MAX_SYMBOLS_PER_DATAGRAM + symbolIndex;
  return gfInverse(row ^ (sourceSequence % HISTORY));
}
