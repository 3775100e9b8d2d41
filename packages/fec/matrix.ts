import { invariant } from "../bytes/index.ts";
import { gfInverse, gfMultiply } from "./galois.ts";

/**
 * Gauss-Jordan elimination over GF(256), in place, on `rows` rows of `width` bytes. The left square, which must be
 * invertible, becomes the identity, so the columns beside it end up multiplied by its inverse.
 */
export function eliminate(matrix: Uint8Array, rows: number, width: number): void {
  for (let pivot = 0; pivot < rows; pivot++) {
    let donor = pivot;
    while (donor < rows && matrix[donor * width + pivot] === 0) donor++;
    invariant(donor < rows, "a Reed-Solomon matrix was singular");
    const base = pivot * width;
    if (donor !== pivot) addRow(matrix, donor * width, base, width, 1);
    const scale = gfInverse(matrix[base + pivot]);
    for (let column = 0; column < width; column++) matrix[base + column] = gfMultiply(matrix[base + column], scale);
    for (let row = 0; row < rows; row++) {
      if (row !== pivot) addRow(matrix, base, row * width, width, matrix[row * width + pivot]);
    }
  }
}

/**
 * The parity rows of klauspost/reedsolomon's matrix, V[r][c] = r^c times the inverse of its top square. That product
 * evaluates at `r` the polynomial through the data at 0 to K - 1, so each entry is a Lagrange basis polynomial.
 */
export function parityMatrix(dataShards: number, parityShards: number): Uint8Array {
  const matrix = new Uint8Array(parityShards * dataShards);
  for (let row = 0; row < parityShards; row++) {
    for (let column = 0; column < dataShards; column++) {
      let value = 1;
      for (let other = 0; other < dataShards; other++) {
        if (other === column) continue;
        value = gfMultiply(value, gfMultiply((dataShards + row) ^ other, gfInverse(column ^ other)));
      }
      matrix[row * dataShards + column] = value;
    }
  }
  return matrix;
}

function addRow(matrix: Uint8Array, from: number, to: number, width: number, factor: number): void {
  for (let column = 0; column < width; column++) matrix[to + column] ^= gfMultiply(factor, matrix[from + column]);
}
