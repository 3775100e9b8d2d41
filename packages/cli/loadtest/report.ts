import { printable } from "../printable.ts";
import type { LoadResults, Progress } from "./run.ts";
import type { Percentiles } from "./tally.ts";

/** Above this the tester's own queue shows in the times that it reports. */
export const SATURATED_SHARE = 0.9;

const whole = (value: number): string => Math.round(value).toLocaleString("en-US");
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export function describeProgress({
  seconds,
  online,
  planned,
  failures,
  rttMs,
  perSecond,
  testerBusy,
}: Progress): string {
  return [
    `${whole(seconds)} s`.padStart(6),
    `${online}/${planned} online`,
    `${failures} failed`,
    `rtt ${rttMs?.p50.toFixed(1) ?? "-"} ms`,
    `kB/s ${whole(perSecond.bytesSent / 1000)} up ${whole(perSecond.bytesReceived / 1000)} down`,
    `tester ${whole(100 * testerBusy)}%`,
  ].join("  ");
}

export function describeResults(results: LoadResults): string {
  const { url, seconds, interrupted, players, perSecond, loss, failures, testerBusy } = results;
  const times: [string, Percentiles | null][] = [
    ["connect", results.connectMs],
    ["round trip", results.rttMs],
    ...Object.entries(results.timingsMs),
  ];
  const timeRows = times.flatMap(([name, of]) =>
    of ? [[name, whole(of.count), ...[of.p50, of.p95, of.p99, of.max].map((ms) => ms.toFixed(1))]] : [],
  );
  const summary = [
    `${url}: ${seconds.toFixed(1)} s${interrupted ? ", interrupted" : ""}`,
    `${players.connected} of ${players.planned} players connected, ${players.peak} at once`,
    `At the end: ${players.webrtc} on WebRTC, ${players.websocket} on WebSocket. Reconnections: ${results.reconnections}`,
  ];
  const traffic = [
    ["Traffic", "kB/s", "datagrams/s", "loss"],
    ["up", whole(perSecond.bytesSent / 1000), whole(perSecond.datagramsSent), percent(loss.up)],
    ["down", whole(perSecond.bytesReceived / 1000), whole(perSecond.datagramsReceived), percent(loss.down)],
  ];
  const failureLines = failures.map(
    ({ count, stage, code, example }) => `${whole(count).padStart(7)}  ${printable(`${stage}: ${code} (${example})`)}`,
  );
  const advice =
    testerBusy > SATURATED_SHARE ? " It may be the bottleneck: share the players among more processes." : "";
  return [
    summary.join("\n"),
    ...(players.connected > 0
      ? [columns([["Time, ms", "count", "p50", "p95", "p99", "max"], ...timeRows]), columns(traffic)]
      : []),
    failures.length > 0 ? ["Failures", ...failureLines].join("\n") : "No failures.",
    `The tester was ${whole(100 * testerBusy)}% busy.${advice}`,
  ].join("\n\n");
}

/** The first column to the left, and the others to the right. */
function columns(rows: string[][]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column].length));
  return rows
    .map(
      ([name, ...cells]) => name.padEnd(width(0)) + cells.map((cell, at) => cell.padStart(width(at + 1) + 3)).join(""),
    )
    .join("\n");
}
