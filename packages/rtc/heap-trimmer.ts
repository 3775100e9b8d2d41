import { functionsOf, loadKoffi } from "./koffi.ts";

/** A DTLS connection holds about 80 kB of native memory, so this many have freed 10 MB. */
const MIN_FREED = 128;
/** Those that end together are trimmed together, and no more often than this. */
const WAIT_MS = 250;

/** Gives the C library's free pages back to the system. */
function trimHeap(): void {
  try {
    functionsOf(loadKoffi())<[number]>("int malloc_trim(size_t)")(0);
  } catch {
    // Only glibc has the call. The others give pages back by themselves.
  }
}

/** After many connections have ended, the process would otherwise stay as large as it was with all of them. */
export class HeapTrimmer {
  /** How many connections exist. */
  live = 0;
  /** The most since the last trim. */
  #peak = 0;
  #timer: NodeJS.Timeout | undefined;
  readonly #trim: () => void;

  constructor(trim: () => void = trimHeap) {
    this.#trim = trim;
  }

  opened(): void {
    this.#peak = Math.max(this.#peak, ++this.live);
  }

  closed(): void {
    if (this.#peak - --this.live >= MIN_FREED) this.#timer ??= setTimeout(this.#onTimer, WAIT_MS).unref();
  }

  readonly #onTimer = (): void => {
    this.#timer = undefined;
    this.#peak = this.live;
    this.#trim();
  };
}
