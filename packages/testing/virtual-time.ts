import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { callSafely, type Runtime } from "../core/index.ts";
import { isPromise } from "../host/index.ts";
import { drawSeed, seededRandom, VirtualNetwork } from "../netsim/model.ts";
import { pageRuntime } from "../runtime/index.ts";

/** What `dateNow` reads when the clock reads 0. Any fixed date would do. */
const EPOCH_MS = Date.UTC(2030, 0, 1);
/** The longest, in real time, that the clock stands still for one promise. */
const MAX_HOLD_MS = 500;

/** Someone who wants time to run. */
interface Waiter {
  readonly endMs: number;
  done(): boolean;
  resolve(done: boolean): void;
  reject(error: unknown): void;
}

/** A clock that runs only while someone waits for it, one event at a time, with promises settling between events. */
export class VirtualTime {
  readonly network: VirtualNetwork;
  readonly runtime: Runtime;
  readonly #waiters = new Set<Waiter>();
  readonly #holds: Promise<unknown>[] = [];
  #running = false;

  constructor(seed: number) {
    const network = new VirtualNetwork({ seed });
    // Ids have a generator of their own, so that making one more does not change which packets are lost.
    const random = seededRandom(drawSeed(seededRandom(~seed)));
    this.network = network;
    this.runtime = {
      now: () => network.nowMs,
      dateNow: () => EPOCH_MS + Math.floor(network.nowMs),
      setTimer(action, afterMs) {
        let pending: (() => void) | undefined = action;
        network.at(network.nowMs + afterMs, () => pending?.());
        return () => {
          pending = undefined;
        };
      },
      defer: pageRuntime.defer,
      randomBytes: (count) => Uint8Array.from({ length: count }, () => random() * 256),
    };
  }

  /** Runs time until `done`, and resolves to true; or for `forMs`, and resolves to false. Callers may overlap. */
  run(done: () => boolean, forMs: number): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiters.add({ endMs: this.network.nowMs + forMs, done, resolve, reject });
      if (!this.#running) void this.#drive();
    });
  }

  /** Keeps the clock still until real work is over, so that how long it takes changes nothing. Gives what `start` does. */
  hold<Work>(start: () => Work): Work {
    const waiters = this.#waiters.size;
    const work = start();
    // Work that has begun to wait for this clock is not real work.
    if (!isPromise(work) || this.#waiters.size > waiters) return work;
    const waiting = new AbortController();
    const first = Promise.race([work, sleep(MAX_HOLD_MS, undefined, waiting)]);
    this.#holds.push(first.catch(() => {}).then(() => waiting.abort()));
    return work;
  }

  /** Rejects whoever is running time with an error of the test's own, such as a failed assertion. */
  readonly fail = (error: unknown): void => {
    if (this.#waiters.size === 0) throw error;
    for (const waiter of this.#waiters) waiter.reject(error);
    this.#waiters.clear();
  };

  async #drive(): Promise<void> {
    this.#running = true;
    while (this.#waiters.size > 0) {
      // By the next turn of the event loop, every promise that the last event settled has run its course.
      await nextTurn();
      if (this.#holds.length > 0) await Promise.all(this.#holds.splice(0));
      else if (!this.#settleDone()) this.#advance();
    }
    this.#running = false;
  }

  /** True if any waiter has ended. Its caller then goes on before the clock does. */
  #settleDone(): boolean {
    const before = this.#waiters.size;
    for (const waiter of this.#waiters) {
      try {
        if (!waiter.done()) continue;
        waiter.resolve(true);
      } catch (error) {
        waiter.reject(error);
      }
      this.#waiters.delete(waiter);
    }
    return this.#waiters.size < before;
  }

  #advance(): void {
    const { network } = this;
    let first: Waiter | undefined;
    for (const waiter of this.#waiters) if (!first || waiter.endMs < first.endMs) first = waiter;
    if (!first) return;
    if (network.nextMs > first.endMs) {
      network.runUntil(first.endMs);
      this.#waiters.delete(first);
      first.resolve(false);
      return;
    }
    callSafely(this.fail, () => network.step());
  }
}
