/** `FUZZ_SCALE=100` makes a soak of a fuzz test. */
export function fuzzRounds(rounds: number): number {
  return Math.ceil(rounds * Number(process.env.FUZZ_SCALE ?? 1));
}

export function randomBytes(random: () => number, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  for (let at = 0; at < length; at++) bytes[at] = random() * 256;
  return bytes;
}

/** A copy of `valid` that is cut short, padded, replaced by noise, or has a few bytes changed, mostly in its headers. */
export function mutate(random: () => number, valid: Uint8Array): Uint8Array {
  const below = (limit: number): number => Math.floor(random() * limit);
  const kind = below(8);
  if (kind === 0) return valid.slice(0, below(valid.length));
  if (kind === 1) return Uint8Array.of(...valid, ...randomBytes(random, 1 + below(40)));
  if (kind === 2) return randomBytes(random, below(200));
  const copy = valid.slice();
  for (let edits = 1 + below(3); edits > 0; edits--) {
    const at = below(kind === 3 ? copy.length : Math.min(copy.length, 32));
    copy[at] = [0, 0x7f, 0x80, 0xff, copy[at] + 1, copy[at] - 1, below(256)][below(7)];
  }
  return copy;
}
