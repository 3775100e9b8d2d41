import type { Runtime } from "../core/index.ts";

/** A condition variable: code waits until something holds, and whoever may have made it hold calls `notify`. */
export class Condition {
  readonly #runtime: Runtime;
  readonly #checks = new Set<() => void>();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  /** Resolves to true as soon as it holds, or after `forMs` to whether it does then. */
  async until(holds: () => boolean, forMs = Infinity): Promise<boolean> {
    if (holds()) return true;
    return new Promise((resolve) => {
      const settle = (held: boolean): void => {
        this.#checks.delete(check);
        cancel?.();
        resolve(held);
      };
      const check = (): void => void (holds() && settle(true));
      const cancel = forMs === Infinity ? undefined : this.#runtime.setTimer(() => settle(holds()), forMs);
      this.#checks.add(check);
    });
  }

  notify(): void {
    for (const check of this.#checks) check();
  }
}
