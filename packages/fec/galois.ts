/** x^8 + x^4 + x^3 + x^2 + 1, the polynomial of klauspost/reedsolomon and RFC 8681. */
const POLYNOMIAL = 0x11d;
/** How many elements are not zero. The powers of 2 run through them all. */
const ORDER = 255;

/** Two periods long, so that a sum of two logarithms needs no modulo. */
const powers = new Uint8Array(2 * ORDER);
const logarithms = new Uint8Array(256);
for (let exponent = 0, value = 1; exponent < ORDER; exponent++) {
  powers[exponent] = powers[exponent + ORDER] = value;
  logarithms[value] = exponent;
  value = value & 0x80 ? (value << 1) ^ POLYNOMIAL : value << 1;
}

/** The product of two bytes in GF(256). Their sum is `a ^ b`. */
export function gfMultiply(a: number, b: number): number {
  return a === 0 || b === 0 ? 0 : powers[logarithms[a] + logarithms[b]];
}

/** The byte that gives 1 when multiplied by `a`, which must not be 0. */
export function gfInverse(a: number): number {
  return powers[ORDER - logarithms[a]];
}
