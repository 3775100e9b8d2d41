import { closeSync, openSync } from "node:fs";
import { isMainThread } from "node:worker_threads";
import { libc, O_CLOEXEC } from "./libc.ts";

type PollHandle = ReturnType<ReturnType<typeof libc>["koffi"]["node"]["poll"]>;

const endTask = (): void => {};

/** A file descriptor that libc made, watched by Node's event loop. */
export class Descriptor {
  readonly fd: number;
  readonly #onReady: () => void;
  readonly #poll: PollHandle;
  #readable = false;
  #writable = false;

  /** Takes over `fd`. Nothing is watched for until `watch`. */
  constructor(fd: number, onReady: () => void) {
    this.fd = isMainThread ? fd : handToWorker(fd);
    this.#onReady = () => {
      // koffi calls this outside Node's callback scope, so Node would neither run the promises that it settles nor
      // report what it throws. An immediate makes Node do both.
      try {
        onReady();
        setImmediate(endTask);
      } catch (error) {
        setImmediate(() => {
          throw error;
        });
      }
    };
    this.#poll = libc().koffi.node.poll(this.fd, this.#onReady);
    this.#poll.stop();
  }

  /** While it watches for either, the process stays alive. */
  watch(readable: boolean, writable: boolean): void {
    if (readable === this.#readable && writable === this.#writable) return;
    this.#readable = readable;
    this.#writable = writable;
    if (readable || writable) this.#poll.start({ readable, writable }, this.#onReady);
    else this.#poll.stop();
  }

  close(): void {
    this.#poll.close();
    if (isMainThread) libc().close(this.fd);
    else closeSync(this.fd);
  }
}

/** When a Worker ends, Node closes only the descriptors that it opened itself. So ours takes the number of one of those. */
function handToWorker(fd: number): number {
  const owned = openSync("/dev/null", "r");
  libc().dup3(fd, owned, O_CLOEXEC);
  libc().close(fd);
  return owned;
}
