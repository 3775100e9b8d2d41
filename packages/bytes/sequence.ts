/** How far `a` is ahead of `b` on a 32-bit counter that wraps; negative if it is behind. */
export function diff32(a: number, b: number): number {
  return (a - b) | 0;
}

/** How far `a` is ahead of `b` on a 16-bit counter that wraps; negative if it is behind. */
export function diff16(a: number, b: number): number {
  return ((a - b) << 16) >> 16;
}
