import type { ConnectionStats } from "../core/index.ts";
import type { Graph } from "./chart.ts";

export interface Line {
  readonly label: string;
  /** `rate` turns a total into its growth per second since the last sample. */
  read(stats: ConnectionStats, rate: (total: Total) => number): number;
}

export interface ConnectionGraph extends Graph {
  readonly lines: readonly Line[];
}

export type Total = "fecRecoveries" | "resends" | "bytesReceived" | "bytesSent";

export const GRAPHS: readonly ConnectionGraph[] = [
  {
    title: "Round trip",
    unit: "ms",
    leastTop: 50,
    lines: [
      { label: "RTT", read: (stats) => stats.rttMs },
      { label: "jitter", read: (stats) => stats.jitterMs },
    ],
  },
  {
    title: "Loss",
    unit: "%",
    leastTop: 10,
    lines: [
      { label: "in", read: (stats) => 100 * stats.incomingLoss },
      { label: "out", read: (stats) => 100 * stats.loss },
    ],
  },
  {
    title: "Recovery",
    unit: "/s",
    leastTop: 5,
    lines: [
      { label: "repairs", read: (_, rate) => rate("fecRecoveries") },
      { label: "resends", read: (_, rate) => rate("resends") },
    ],
  },
  {
    title: "Bandwidth",
    unit: "kB/s",
    leastTop: 10,
    lines: [
      { label: "in", read: (_, rate) => rate("bytesReceived") / 1000 },
      { label: "out", read: (_, rate) => rate("bytesSent") / 1000 },
    ],
  },
  {
    title: "Queues",
    unit: "",
    leastTop: 5,
    lines: [
      { label: "messages in", read: (stats) => stats.queueDepth },
      { label: "kB out", read: (stats) => stats.backlogBytes / 1000 },
    ],
  },
];
