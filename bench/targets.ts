// What Tautline's default options are held to. A comparison with a missing number is false, so a dead run misses.

import { ms, percent, whole } from "./report/format.ts";
import { addedMs, deliveredShare } from "./report/measure.ts";
import type { ContenderResult, Judge, StreamResult, Verdict } from "./types.ts";

const nameOf = ({ lane, direction }: StreamResult): string => `${lane} ${direction}`;

function atMost(what: string, value: number, limit: number, show: (value: number) => string = ms): Verdict {
  return { what, measured: show(value), target: `at most ${show(limit)}`, pass: value <= limit };
}

function atLeast(what: string, share: number, limit: number): Verdict {
  return { what, measured: percent(share), target: `at least ${percent(limit)}`, pass: share >= limit };
}

const times = (ratio: number): string => `${ratio.toFixed(2)}x`;
const withoutRival = (what: string, measured: string): Verdict => ({
  what,
  measured,
  target: "needs websocket in the run",
  pass: undefined,
});

export function all(...judges: Judge[]): Judge {
  return (...results) => judges.flatMap((judge) => judge(...results));
}

/** Added delay at most 1/`divisor` of WebSocket's, each way. */
export function addedDelay(divisor: number): Judge {
  return ({ streams }, websocket, of) =>
    streams.map((stream, index) => {
      const what = `added delay ${stream.direction}`;
      if (!websocket) return withoutRival(what, ms(addedMs(stream, of)));
      const theirs = addedMs(websocket.streams[index], of);
      const verdict = atMost(what, addedMs(stream, of), theirs / divisor);
      const target = `${verdict.target} (1/${divisor} of ${ms(theirs)})`;
      return { ...verdict, target, pass: verdict.pass && stream.overdue === 0 };
    });
}

export function ipBytes(ratio: number): Judge {
  const what = "IP bytes beside WebSocket's";
  // Sending too little to deliver the messages is no saving.
  const total = ({ ipBytesPerSecond: { down, up }, streams }: ContenderResult): number =>
    streams.every((stream) => deliveredShare(stream) > 0.99) ? down + up : Number.NaN;
  return (ours, websocket) => [
    websocket
      ? atMost(what, total(ours) / total(websocket), ratio, times)
      : withoutRival(what, `${whole(total(ours))} B/s`),
  ];
}

export const latestUnderLoss: Judge = ({ streams }, _, of) =>
  streams.flatMap((stream) => [
    atMost(`added delay ${stream.direction}`, addedMs(stream, of), 50),
    atLeast(`delivered ${stream.direction}`, deliveredShare(stream), 0.75),
  ]);

/** This many stale messages, of the 180 sent in the dark, are not yet a flood. */
const MAX_STALE_MESSAGES = 5;

export const recoversFromBlackout: Judge = ({ streams }) =>
  streams.flatMap(({ direction, recoveryMs = Number.NaN, stale = Number.NaN }) => [
    atMost(`first fresh message ${direction}`, recoveryMs, 500),
    atMost(`stale messages ${direction}`, stale, MAX_STALE_MESSAGES, whole),
  ]);

export const fitsBottleneck: Judge = ({ streams: [stream] }, _, { link }) => [
  atMost(`p95 delay ${stream.direction}`, stream.p95Ms, 200),
  atLeast("payload's share of the link", stream.payloadKbps / (link.rateKbps ?? 0), 0.6),
];

/** A reliable stream that still runs: the link's delay, its full queue and one resend come to about this. */
const RUNNING_P99_MS = 600;

export const keepsRunning: Judge = ({ streams }) =>
  streams
    .filter(({ lane }) => lane === "reliable")
    .flatMap((stream) => [
      atLeast(`${nameOf(stream)} delivered`, deliveredShare(stream), 1),
      atMost(`${nameOf(stream)} p99 delay`, stream.p99Ms, RUNNING_P99_MS),
    ]);

export const sharesWithTcp: Judge = ({ streams: [bulk], downloadKbps = Number.NaN }) => [
  atMost("throughput beside TCP's", bulk.payloadKbps > 0 ? bulk.payloadKbps / downloadKbps : Number.NaN, 2, times),
];

export const deliversMap: Judge = ({ streams: [map, snapshots] }) => [
  atMost("slowest map", map.overdue > 0 ? Number.NaN : map.maxMs, 10_000),
  atLeast("snapshots delivered meanwhile", deliveredShare(snapshots), 0.9),
  atMost("snapshots' p99 delay meanwhile", snapshots.p99Ms, 120),
];

/** Applies to every case, and is shown only when it fails. */
export const staysCorrect: Judge = ({ faults, errors }) =>
  faults + errors.length === 0 ? [] : [atMost("faults and errors", faults + errors.length, 0, whole)];
