import type { Cancel, Link, Runtime } from "../../core/index.ts";

/** The oldest gives way to one more. */
const MAX_LINKS = 4;

/** The links of one session that are being set up. Each is held until the client claims it, or its time is up. */
export class PendingLinks {
  readonly #runtime: Runtime;
  readonly #timeoutMs: number;
  readonly #onChange: () => void;
  readonly #timers = new Map<Link, Cancel>();

  constructor(runtime: Runtime, timeoutMs: number, onChange: () => void) {
    this.#runtime = runtime;
    this.#timeoutMs = timeoutMs;
    this.#onChange = onChange;
  }

  get size(): number {
    return this.#timers.size;
  }

  has(link: Link): boolean {
    return this.#timers.has(link);
  }

  add(link: Link): void {
    if (this.size >= MAX_LINKS) this.close(this.#timers.keys().next().value as Link);
    const cancel = this.#runtime.setTimer(() => this.close(link), this.#timeoutMs);
    this.#timers.set(link, cancel);
    this.#onChange();
  }

  /** Lets go of it, and leaves it open. */
  delete(link: Link): void {
    this.#timers.get(link)?.();
    this.#timers.delete(link);
    this.#onChange();
  }

  close(link: Link): void {
    this.delete(link);
    link.close();
  }

  closeAll(): void {
    for (const link of this.#timers.keys()) this.close(link);
  }
}
