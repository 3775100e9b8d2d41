import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { canMakeHosts, TestHost } from "../../scripts/namespaces.ts";
import type { Report } from "./doctor/findings.ts";
import { RunningCommand } from "./testing/command.ts";
import type { Patient } from "./testing/patients.ts";

const PATIENTS_PROGRAM = fileURLToPath(new URL("testing/patients.ts", import.meta.url));
const SERVER = "198.51.100.1";
/** The server's addresses on two more links, each of which is narrow one way. */
const NARROW_DOWN = "203.0.113.1";
const NARROW_UP = "192.0.2.1";
const LINK_MTU = 1000;
/** A veth device takes this much more than its MTU, for a VLAN tag. */
const VLAN_BYTES = 4;

const PATIENTS = {
  blocked: { port: 9001, publicAddress: SERVER },
  misaddressed: { port: 9002, publicAddress: "198.51.100.77" },
  private: { port: 9003, publicAddress: "10.0.0.5" },
  narrowDown: { port: 9004, publicAddress: NARROW_DOWN },
  narrowUp: { port: 9005, publicAddress: NARROW_UP },
  proxied: { port: 9006, publicAddress: SERVER, proxyPort: 8006 },
  lossy: { port: 909, publicAddress: SERVER },
} satisfies Record<string, Patient>;
const FILTERED_TCP_PORT = 9999;

// The cases mostly wait.
vi.setConfig({ maxConcurrency: 10 });

describe.runIf(canMakeHosts()).concurrent("the doctor, on another host than the server", () => {
  let server: TestHost;
  let player: TestHost;
  let patients: ChildProcess;
  const commands: RunningCommand[] = [];

  beforeAll(async () => {
    server = new TestHost();
    player = new TestHost();
    server.link(player, `${SERVER}/24`, "198.51.100.2/24");
    server.link(player, `${NARROW_DOWN}/24`, "203.0.113.2/24", "eth1");
    server.link(player, `${NARROW_UP}/24`, "192.0.2.2/24", "eth2");
    // The narrow end drops what is too large without a word, and fragments what it sends.
    player.run(`ip link set eth1 mtu ${LINK_MTU}; ip route add 10.0.0.0/24 via ${SERVER}`);
    server.run(`ip link set eth2 mtu ${LINK_MTU}
      nft add table ip wall
      nft add chain ip wall input '{ type filter hook input priority 0; }'
      nft add rule ip wall input udp dport ${PATIENTS.blocked.port} drop
      nft add rule ip wall input tcp dport ${FILTERED_TCP_PORT} drop
      nft add rule ip wall input udp dport ${PATIENTS.lossy.port} numgen inc mod 5 == 0 drop`);
    const list = JSON.stringify(Object.values(PATIENTS));
    const [program, ...args] = [...server.prefix, process.execPath, "--import", "tsx", PATIENTS_PROGRAM, list];
    const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
    patients = child;
    await once(child.stdout, "data");
  });

  afterAll(async () => {
    await Promise.all(commands.map((command) => command.stop("SIGKILL")));
    if (patients?.kill()) await once(patients, "close");
    server?.remove();
    player?.remove();
  });

  async function doctor(address: string, timeoutSeconds = 60) {
    const command = new RunningCommand(["doctor", address, "--json", `--timeout=${timeoutSeconds}`], player.prefix);
    commands.push(command);
    const exitCode = await command.exitCode;
    const report: Report = JSON.parse(command.stdout);
    const problems = report.findings.filter(({ severity }) => severity === "problem");
    const [path] = report.webrtc?.outcome === "probed" ? report.webrtc.addresses : [];
    return { outcome: [exitCode, report.transport, ...problems.map(({ code }) => code)], problems, path, report };
  }

  test("finds a blocked UDP port, and notes that the address is plain http", async () => {
    const { outcome, problems, report } = await doctor(`${SERVER}:9001`);
    expect(outcome).toEqual([3, "websocket", "udp-blocked"]);
    expect(problems[0].cure).toContain("Open UDP port 9001");
    expect(report.findings.at(-1)).toMatchObject({ code: "plain-http", severity: "note" });
  });

  test.each([
    ["address-wrong", PATIENTS.misaddressed.port],
    ["address-private", PATIENTS.private.port],
  ])("finds %s, and the publicAddress that works", async (code, port) => {
    const { outcome, problems } = await doctor(`http://${SERVER}:${port}`);
    expect(outcome).toEqual([3, "websocket", code]);
    expect(problems[0].cure).toBe(`Set \`publicAddress: "${SERVER}:${port}"\`.`);
  });

  test("measures a path that is narrow from the server", async () => {
    const { outcome, path } = await doctor(`${SERVER}:9004`);
    expect(outcome).toEqual([3, "websocket", "narrow-path"]);
    // An echo's size is one more than a multiple of four.
    const mtuFromServer = { bytes: LINK_MTU + VLAN_BYTES - 3, atLeast: false };
    expect(path).toMatchObject({ mtuFromServer, mtuToServer: { bytes: 1308, atLeast: true }, mtuNeeded: 1217 });
  });

  test("measures a path that is narrow to the server", async () => {
    const { outcome, path } = await doctor(`${SERVER}:9005`);
    expect(outcome).toEqual([3, "websocket", "narrow-path"]);
    const mtuToServer = { bytes: LINK_MTU + VLAN_BYTES, atLeast: false };
    expect(path).toMatchObject({ mtuToServer, mtuFromServer: { bytes: 1217, atLeast: true } });
  });

  test("finds a proxy that drops upgrades", async () => {
    const { outcome, problems } = await doctor(`${SERVER}:8006`);
    expect(outcome).toEqual([3, "webrtc", "websocket-blocked"]);
    expect(problems[0].message).toContain("HTTP 400");
  });

  test("finds high loss without taking it for a narrow path, and a port that Chromium refuses", async () => {
    const { outcome, path } = await doctor(`${SERVER}:909`);
    expect(outcome).toEqual([3, "webrtc", "high-loss", "udp-port-low"]);
    // Every fifth datagram is dropped, and some of those are the handshake's.
    expect(path).toMatchObject({ sent: 100, lost: expect.toSatisfy((lost: number) => lost >= 10 && lost <= 30) });
  });

  test("tells a filtered TCP port from a name that does not resolve", async () => {
    const [filtered, unnamed] = await Promise.all([
      doctor(`${SERVER}:${FILTERED_TCP_PORT}`, 2),
      doctor("game.invalid", 2),
    ]);
    expect(filtered.outcome).toEqual([1, null, "tcp-timeout"]);
    expect(unnamed.outcome).toEqual([1, null, "dns-failed"]);
  });
});
