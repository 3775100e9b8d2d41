import { performance } from "node:perf_hooks";
import type { Client } from "../../client/node.ts";
import { type Percentiles, Times } from "./tally.ts";

const COUNTERS = [
  "bytesSent",
  "bytesReceived",
  "datagramsSent",
  "datagramsReceived",
  "resends",
  "fecRecoveries",
] as const;

export type Traffic = Record<(typeof COUNTERS)[number], number>;

/** What the players together saw over some time. */
export interface Reading {
  /** Of each player's smoothed round trip, read once a second. */
  rttMs: Percentiles | null;
  /** The mean share of datagrams lost before repair, 0 to 1. */
  loss: { up: number; down: number };
  perSecond: Traffic;
  /** The share of the time that this process was busy, 0 to 1. Near 1, the figures measure it and not the server. */
  testerBusy: number;
}

const noTraffic = (): Traffic => Object.fromEntries(COUNTERS.map((name) => [name, 0])) as Traffic;

/** Sums players' statistics from its making or its last `restart`. */
class Span {
  readonly rtt = new Times();
  traffic = noTraffic();
  loss = { up: 0, down: 0, samples: 0 };
  #startMs = performance.now();
  #utilization = performance.eventLoopUtilization();

  restart(): void {
    this.rtt.reset();
    this.traffic = noTraffic();
    this.loss = { up: 0, down: 0, samples: 0 };
    this.#startMs = performance.now();
    this.#utilization = performance.eventLoopUtilization();
  }

  read(): Reading {
    const seconds = (performance.now() - this.#startMs) / 1000;
    const { up, down, samples } = this.loss;
    const perSecond = noTraffic();
    for (const name of COUNTERS) perSecond[name] = Math.round(this.traffic[name] / seconds);
    return {
      rttMs: this.rtt.summary(),
      loss: { up: up / (samples || 1), down: down / (samples || 1) },
      perSecond,
      testerBusy: performance.eventLoopUtilization(this.#utilization).utilization || 0,
    };
  }
}

/** Reads clients' statistics into two spans: the one that progress shows, and the one that the results do. */
export class Meter {
  readonly recent = new Span();
  readonly overall = new Span();
  readonly #counted = new WeakMap<Client, Traffic>();

  sample(client: Client): void {
    const { stats } = client;
    const counted = this.#counted.get(client);
    this.#counted.set(client, stats);
    for (const span of [this.recent, this.overall]) {
      for (const name of COUNTERS) span.traffic[name] += stats[name] - (counted?.[name] ?? 0);
      if (stats.rttMs > 0) span.rtt.add(stats.rttMs);
      span.loss.up += stats.loss;
      span.loss.down += stats.incomingLoss;
      span.loss.samples++;
    }
  }
}
