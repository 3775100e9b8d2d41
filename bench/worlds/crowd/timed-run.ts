import { getHeapCodeStatistics } from "node:v8";
import { HERTZ, TICKS_PER_SNAPSHOT } from "../rules.ts";
import { serveColyseus } from "./colyseus-server.ts";
import { type Plan, WARM_UP_SECONDS } from "./plan.ts";
import { Script } from "./script.ts";
import { Tape } from "./tape.ts";
import { serveTautline } from "./tautline-server.ts";

/** Totals over the measured time. */
interface Totals {
  /** Of the process, on all threads, less the script's own steps. */
  cpuMs: number;
  /** The main thread's, in ticks with a snapshot, in the other ticks, and in handling the players' messages. */
  snapshotTickMs: number;
  otherTickMs: number;
  receiveMs: number;
  bytes: number;
}

export interface Cost extends Totals {
  /** What snapshots add to their ticks: those ticks, less as many of the others. */
  readonly addedMs: number;
  readonly memoryBytes: number;
  /** Since the start, as in a `Rehearsal`. */
  readonly sentBytes: number;
}

const noTotals = (): Totals => ({ cpuMs: 0, snapshotTickMs: 0, otherTickMs: 0, receiveMs: 0, bytes: 0 });

/** Compiled code is left out: it is the same for any number of players, and would make a small world look dear. */
function liveBytes(): number {
  if (!globalThis.gc) throw new Error("Measuring memory needs --expose-gc");
  // The second collection frees the buffers that the first found dead.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  const code = getHeapCodeStatistics();
  return heapUsed + arrayBuffers - code.code_and_metadata_size - code.bytecode_and_metadata_size;
}

/** A server alone in its process. Tautline's clients are played from the tape of a rehearsal. */
export class TimedRun {
  readonly #script: Script;
  readonly #emptyBytes: number;
  readonly #tick: () => void;
  readonly #receive: () => void;
  #totals = noTotals();
  #sentBytes = 0;

  constructor(plan: Plan, tapePath: string) {
    const script = new Script(plan);
    const tape = plan.library === "tautline" && new Tape(tapePath);
    const send = (_player: number, message: Uint8Array): void => {
      this.#sentBytes += message.length;
    };
    this.#script = script;
    this.#emptyBytes = liveBytes();
    if (tape) {
      const { tick, receive } = serveTautline(script, plan, send);
      this.#tick = tick;
      this.#receive = () => tape.play(script.tick, receive);
    } else {
      this.#tick = serveColyseus(script, plan, send).tick;
      this.#receive = () => {};
    }
    for (let second = 0; second < WARM_UP_SECONDS; second++) this.playSecond();
    this.#totals = noTotals();
  }

  /** Plays a second of the game as fast as it can. */
  playSecond(): void {
    const totals = this.#totals;
    const sentBefore = this.#sentBytes;
    const cpuBefore = process.cpuUsage();
    for (let count = 0; count < HERTZ; count++) {
      const startMs = performance.now();
      this.#script.step();
      const steppedMs = performance.now();
      this.#tick();
      const tickedMs = performance.now();
      this.#receive();
      totals.receiveMs += performance.now() - tickedMs;
      totals[this.#script.tick % TICKS_PER_SNAPSHOT === 0 ? "snapshotTickMs" : "otherTickMs"] += tickedMs - steppedMs;
      totals.cpuMs -= steppedMs - startMs;
    }
    const { user, system } = process.cpuUsage(cpuBefore);
    totals.cpuMs += (user + system) / 1000;
    totals.bytes += this.#sentBytes - sentBefore;
  }

  finish(): Cost {
    const addedMs = this.#totals.snapshotTickMs - this.#totals.otherTickMs / (TICKS_PER_SNAPSHOT - 1);
    return { ...this.#totals, addedMs, sentBytes: this.#sentBytes, memoryBytes: liveBytes() - this.#emptyBytes };
  }
}
