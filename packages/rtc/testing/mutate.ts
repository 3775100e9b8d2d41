import fc from "fast-check";

/** A fixed seed, and a number of rounds that FUZZ_SCALE multiplies. */
export function rounds(count: number): { seed: number; numRuns: number } {
  return { seed: 20_480, numRuns: Math.ceil(count * Number(process.env.FUZZ_SCALE ?? 1)) };
}

/** Uniform, where `fc.nat` would favour the first bytes. */
export const position = fc.noBias(fc.nat(0xffff));
export const noise = fc.uint8Array({ maxLength: 200, size: "max" });

const edit = fc.record({
  kind: fc.constantFrom("set", "set", "flip", "flip", "cut", "insert", "remove"),
  at: position,
  value: fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 4, 0x7f, 0x80, 0xff)),
});
export const edits = fc.array(edit, { minLength: 1, maxLength: 4 });
export type Edits = typeof edits extends fc.Arbitrary<infer Value> ? Value : never;

export function mutate(original: Uint8Array, changes: Edits): Buffer {
  const bytes = [...original];
  for (const { kind, at, value } of changes) {
    const index = at % Math.max(1, bytes.length);
    if (kind === "set") bytes[index] = value;
    else if (kind === "flip") bytes[index] ^= 1 << (value % 8);
    else if (kind === "cut") bytes.length = index;
    else if (kind === "insert") bytes.splice(index, 0, value, value, value, value);
    else bytes.splice(index, 4);
  }
  return Buffer.from(bytes);
}
