/** Returns a generator of numbers from 0 up to, but not including, 1. The same seed gives the same numbers. Not for secrets. */
export function seededRandom(seed: number): () => number {
  // SplitMix32: a counter, scrambled so well that neighbouring seeds give unrelated sequences.
  let counter = scramble(seed | 0);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return (scramble(counter) >>> 0) / 2 ** 32;
  };
}

/** Draws a seed for an independent generator from `random`. */
export function drawSeed(random: () => number): number {
  return Math.floor(random() * 2 ** 32);
}

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}
