import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { diagnose } from "./diagnose.ts";
import type { MeasuredPath, Measurements, UdpAddress } from "./measurements.ts";
import { describeReport } from "./report.ts";
import { announcedTargets, guessedTargets } from "./targets.ts";

const HOST = "203.0.113.7";
const rttMs = { min: 20, median: 21, max: 30 };
const GOOD: MeasuredPath = {
  ...{ outcome: "answered", sent: 100, lost: 0, rttMs, handshake: "secured", mtuNeeded: 1217 },
  mtuToServer: { bytes: 1308, atLeast: true },
  mtuFromServer: { bytes: 1217, atLeast: true },
};
const SPARE = { handshake: undefined, mtuFromServer: undefined };

function path(changes: Partial<UdpAddress> = {}): UdpAddress {
  return { host: HOST, port: 9208, announced: true, ...GOOD, ...changes } as UdpAddress;
}

function measured(addresses: UdpAddress[], changes: Partial<Measurements> = {}): Measurements {
  return {
    url: "https://game.example",
    login: { outcome: "accepted", ms: 60, address: HOST, allowOrigin: "*" },
    websocket: { outcome: "open", rttMs },
    webrtc: { outcome: "probed", addresses },
    logout: { outcome: "accepted" },
    ...changes,
  };
}

function summary(measurements: Measurements): string {
  const { verdict, transport, findings } = diagnose(measurements);
  const codes = findings.map(({ code, severity }) => (severity === "note" ? `(${code})` : code));
  return [verdict, String(transport), ...codes].join(" ");
}

const silent = (host: string, announced = true): UdpAddress => ({ host, port: 9208, announced, outcome: "silent" });
const at = (address: string) => ({ login: { outcome: "accepted", ms: 1, address } }) as const;

test.each<[string, Measurements]>([
  ["healthy webrtc", measured([path({ lost: 4 })])],
  ["degraded webrtc high-loss", measured([path({ lost: 5 })])],
  ["healthy webrtc (high-loss)", measured([path(), path({ host: "2001:db8::7", lost: 50, ...SPARE })])],
  ["healthy webrtc (address-silent)", measured([silent("172.17.0.1"), path()])],
  ["healthy webrtc", measured([path({ mtuToServer: { bytes: 1220, atLeast: false } })])],
  ["degraded websocket narrow-path", measured([path({ mtuToServer: { bytes: 1216, atLeast: false } })])],
  ["degraded websocket narrow-path", measured([path({ mtuFromServer: { bytes: 1205, atLeast: true } })])],
  ["degraded websocket wrong-fingerprint", measured([path({ handshake: "refused", lost: 99 })])],
  ["degraded websocket udp-blocked", measured([silent("198.51.100.1"), silent(HOST, false)])],
  ["degraded websocket address-private", measured([silent("10.0.0.5"), silent(HOST, false)])],
  ["degraded websocket udp-blocked", measured([silent("10.0.0.5")], at("10.0.0.5"))],
  ["degraded webrtc address-private", measured([path({ host: "10.0.0.5" })])],
  ["healthy webrtc", measured([path({ host: "10.0.0.5" })], at("10.0.0.5"))],
  ["degraded websocket webrtc-untested", measured([path({ outcome: "not-tried" })], at("127.0.0.1"))],
  ["healthy webrtc", measured([path({ port: 443 })])],
  ["degraded webrtc udp-port-low", measured([path({ host: "10.0.0.5", port: 443 })], at("10.0.0.5"))],
  ["healthy webrtc", measured([path({ port: 900 }), path(SPARE)])],
  ["healthy webrtc (plain-http)", measured([path()], { url: "http://game.example" })],
  ["healthy webrtc", measured([path()], { url: "http://[::1]:9208" })],
  ["healthy webrtc", measured([path()], { origin: "https://game.example", ...at(HOST) })],
  ["cannot-connect null cors-blocked", measured([path()], { origin: "https://page.example", ...at(HOST) })],
  [
    "cannot-connect null udp-blocked websocket-blocked",
    measured([silent(HOST)], { websocket: { outcome: "failed", upgraded: false, error: "timeout" } }),
  ],
  [
    "degraded webrtc login-ended",
    measured([path({ lost: 60 })], { logout: { outcome: "refused", code: "handshake-timeout", message: "" } }),
  ],
  [
    "degraded webrtc login-ended",
    measured([path({ lost: 60 })], { logout: { outcome: "unanswered", stage: "tcp", error: "ECONNREFUSED" } }),
  ],
])("case %# is %s", (expected, measurements) => {
  expect(summary(measurements)).toBe(expected);
});

test.each([
  ["server-full", "login-server-full", "limits.peers"],
  ["too-many-connections", "login-too-many-connections", "trustedProxies"],
  ["server-draining", "login-server-draining", "shutting down"],
  ["constructor", "login-refused", "the game's own"],
])("the refusal %s has its own cure", (refusal, code, cure) => {
  const { findings } = diagnose({
    url: "https://game.example",
    login: { outcome: "refused", code: refusal, message: "" },
  });
  expect(findings).toMatchObject([{ code, cure: expect.stringContaining(cure) }]);
});

test("the text gives the MTU found against the one needed, in lines that fit a terminal", () => {
  const text = describeReport(diagnose(measured([path({ mtuFromServer: { bytes: 1001, atLeast: false } })])));
  expect(text.replace(/\s+/g, " ")).toContain(
    "at least 1308 B to the server and 1001 B from it, and WebRTC needs 1217 B both ways. Cure: Raise the MTU",
  );
  const bounded = diagnose(measured([path({ mtuFromServer: { bytes: 1177, atLeast: true } })]));
  expect(bounded.findings[0].message).toContain("1177 to 1216 B from it");
  expect(text.split("\n").filter((line) => line.length > 80)).toEqual([]);
  expect(text).toMatch(/\nDegraded: a player here connects over WebSocket\.$/);
});

test("an address that cannot be the server's is never a target", () => {
  const hosts = ["0.0.0.0", "255.255.255.255", "224.0.0.1", "ff02::1", "169.254.0.9", "127.0.0.1", "10.0.0.5", HOST];
  const announced = hosts.map((host) => ({ host, port: 9208 }));
  expect(announcedTargets(announced, HOST).map(({ host }) => host)).toEqual(["10.0.0.5", HOST]);
  expect(announcedTargets(announced, "::1").map(({ host }) => host)).toEqual(["127.0.0.1"]);
  expect(guessedTargets(announced, HOST, "8080")).toEqual([{ host: HOST, port: 8080 }]);
});

test("the manual explains every code", () => {
  const read = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");
  const codes = [...read("findings.ts").matchAll(/^ {2}\| "([\w-]+)"/gm)].map(([, code]) => code);
  const manual = read("../../../docs/doctor.md");
  expect(codes.length).toBeGreaterThan(20);
  expect(codes.filter((code) => !manual.includes(`\`${code}\``))).toEqual([]);
});
