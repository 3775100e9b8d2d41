/** How many numbers are remembered: the largest default send window. A restart repeats one of these first. */
const REMEMBERED = 128;
/** A counter this far on may wrap, after which its first numbers come again with other bytes. */
const FAR = 2 ** 30;
const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** What a peer sent under its first numbers. One session never sends two different things under one number. */
export class Fingerprints {
  /** 0 where nothing has come. */
  readonly #hashes = new Int32Array(REMEMBERED);
  #expired = false;

  /** True if other bytes came under this number before. If none did, these are remembered. */
  contradicts(number: number, bytes: Uint8Array, start: number, end: number): boolean {
    this.#expired ||= number >= FAR;
    if (this.#expired || number < 0 || number >= REMEMBERED) return false;
    let hash = FNV_OFFSET | 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at], FNV_PRIME);
    hash ||= 1;
    this.#hashes[number] ||= hash;
    return this.#hashes[number] !== hash;
  }

  /** True once the counter has gone so far that a low number proves nothing. */
  get expired(): boolean {
    return this.#expired;
  }
}
