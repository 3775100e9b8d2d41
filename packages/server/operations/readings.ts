import { type ConnectionStats, TRANSPORTS } from "../../core/index.ts";
import type { Health, HostSample, Peer } from "../../host/index.ts";

/** What is read once for a scrape. */
export interface Sample extends HostSample {
  readonly peers: readonly Pick<Peer, "state" | "transport">[];
  readonly health: Health;
  readonly stats: readonly ConnectionStats[];
  readonly endpointDrops: Readonly<Record<string, number>>;
  readonly otherNodes: number;
}

/** A metric. Its name has `tautline_` put in front, and makes it a counter if it ends in `_total`. */
export interface Reading {
  readonly name: string;
  readonly help: string;
  /** With a label, `read` gives a number for each of its values. */
  readonly label?: string;
  read(sample: Sample): number | Iterable<readonly [string, number]>;
}

const QUANTILES = [0.5, 0.9, 0.99];

function plain(name: string, help: string, read: (sample: Sample) => number): Reading {
  return { name, help, read };
}

function by(label: string, name: string, help: string, read: Reading["read"]): Reading {
  return { name, help, label, read };
}

function spread(name: string, help: string, pick: (stats: ConnectionStats) => number): Reading {
  return by("q", name, `${help}, by quantile over the peers`, ({ stats }) => {
    const sorted = Float64Array.from(stats, pick).sort();
    return sorted.length === 0 ? [] : QUANTILES.map((q) => [String(q), sorted[Math.floor(q * sorted.length)]]);
  });
}

function peersByTransport({ peers }: Sample): [string, number][] {
  const labels = peers.map(({ state, transport }) => (state === "reconnecting" ? state : transport));
  return [...TRANSPORTS, "reconnecting"].map((label) => [label, labels.filter((each) => each === label).length]);
}

export const READINGS: readonly Reading[] = [
  by("transport", "peers", "Peers now", peersByTransport),
  plain("rooms", "Rooms on this node", ({ health }) => health.rooms),
  plain("draining", "1 while the node drains", ({ health }) => Number(health.status === "draining")),
  plain("connects_total", "Peers that connected", ({ counters }) => counters.connects),
  plain("arrivals_total", "Peers that came from another node", ({ counters }) => counters.arrivals),
  by("code", "disconnects_total", "Peers that disconnected", ({ counters }) => counters.disconnects),
  by("code", "refusals_total", "Signalling requests that were refused", ({ counters }) => counters.refusals),
  plain("interruptions_total", "Times that a peer could not be reached", ({ counters }) => counters.interruptions),
  plain("resumes_total", "Times that one was reached again", ({ counters }) => counters.resumes),
  plain("errors_total", "Errors thrown by handlers, listeners and ticks", ({ counters }) => counters.errors),
  by("direction", "bytes_total", "Datagram bytes, without the transport's headers", ({ traffic }) =>
    Object.entries({ sent: traffic.bytesSent, received: traffic.bytesReceived }),
  ),
  by("direction", "datagrams_total", "Datagrams", ({ traffic }) =>
    Object.entries({ sent: traffic.datagramsSent, received: traffic.datagramsReceived }),
  ),
  plain("resends_total", "Reliable segments sent again", ({ traffic }) => traffic.resends),
  plain("repair_bytes_total", "Bytes sent as FEC repair", ({ traffic }) => traffic.repairBytes),
  plain("fec_recoveries_total", "Incoming datagrams that FEC rebuilt", ({ traffic }) => traffic.fecRecoveries),
  by("cause", "drops_total", "What connections threw away", ({ traffic }) => Object.entries(traffic.drops)),
  by("cause", "endpoint_drops_total", "What the UDP endpoint threw away", (sample) =>
    Object.entries(sample.endpointDrops),
  ),
  spread("rtt_seconds", "Round trip", (stats) => stats.rttMs / 1000),
  spread("loss_ratio", "Outgoing loss before repair", (stats) => stats.loss),
  plain("backlog_bytes", "Reliable bytes not yet acknowledged", ({ stats }) =>
    stats.reduce((sum, each) => sum + each.backlogBytes, 0),
  ),
  plain("buffers_on_loan", "Pooled buffers in use", ({ buffersOnLoan }) => buffersOnLoan),
];

export const CLUSTER_READINGS: readonly Reading[] = [
  plain("directory_up", "1 while the room directory can be used", ({ health }) => Number(health.directory === "ok")),
  plain("nodes", "Nodes that this one knows, itself included", ({ otherNodes }) => otherNodes + 1),
];
