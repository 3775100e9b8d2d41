import { execFileSync, spawnSync } from "node:child_process";
import { createSocket, type Socket } from "node:dgram";
import { once } from "node:events";
import { createServer as createHttpServer, type RequestListener } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import { createServer as createTcpServer } from "node:net";
import { afterAll, describe, expect, test, vi } from "vitest";
import { installRelease, RELEASES } from "../../../scripts/checks/release.ts";
import { prerequisite } from "../../../scripts/prerequisite.ts";
import { isDirect, signalUrl } from "../../client/embed.ts";
import { createRelay } from "../../netsim/index.ts";
import type { createServer } from "../../server/index.ts";
import { Clinic } from "../testing/clinic.ts";
import { plainProxy } from "../testing/proxy.ts";
import { diagnose } from "./diagnose.ts";
import { examine } from "./examine.ts";
import { examineDirect } from "./examine-direct.ts";
import type { Report } from "./findings.ts";
import type { Plan } from "./measurements.ts";

const hasOpenssl = prerequisite("openssl", spawnSync("openssl", ["version"]).status === 0);
// Before any test begins, since building a release stops this process.
const releases = Object.entries(RELEASES).map(([version, commit]) => ({ version, release: installRelease(commit) }));
const clinic = new Clinic();
afterAll(() => clinic.close());
// The cases mostly wait.
vi.setConfig({ maxConcurrency: 32 });

async function doctor(address: string, changes: Partial<Plan> = {}): Promise<Report> {
  const plan = { timeoutMs: 60_000, signal: new AbortController().signal, ...changes };
  return diagnose(await (isDirect(address) ? examineDirect(address, plan) : examine(signalUrl(address), plan)));
}

const outcome = ({ verdict, findings }: Report): string[] => [verdict, ...findings.map(({ code }) => code)];
const addressesOf = ({ webrtc }: Report) => (webrtc?.outcome === "probed" ? webrtc.addresses : []);
const answering = (listener: RequestListener): Promise<string> => clinic.listen(createHttpServer(listener));

async function udpSocket(): Promise<Socket> {
  const socket = createSocket("udp4").bind(0, "127.0.0.1");
  clinic.onClose(() => socket.close());
  await once(socket, "listening");
  return socket;
}

/** A server whose announced address is a forwarder. It passes what `passes`, and may reply from another port. */
async function behindForwarder({ passes = (_: Buffer): boolean => true, strays = false }): Promise<string> {
  const [front, back, other] = await Promise.all([udpSocket(), udpSocket(), udpSocket()]);
  const { url, port } = await clinic.serve({ publicAddress: `127.0.0.1:${front.address().port}` });
  let clientPort = 0;
  front.on("message", (datagram, from) => {
    clientPort = from.port;
    if (passes(datagram)) back.send(datagram, port, "127.0.0.1");
  });
  back.on("message", (datagram) => (strays ? other : front).send(datagram, clientPort, "127.0.0.1"));
  return url;
}

describe.concurrent("before the login", () => {
  test("a closed port", async () => {
    const server = createTcpServer();
    const address = await clinic.listen(server);
    await once(server.close(), "close");
    expect(outcome(await doctor(address))).toEqual(["cannot-connect", "tcp-refused"]);
  });

  test("a port that takes the connection and says nothing", async () => {
    const report = await doctor(await clinic.listen(createTcpServer()), { timeoutMs: 3000 });
    expect(report.login).toEqual({ outcome: "unanswered", stage: "http", error: "timeout" });
    expect(outcome(report)).toEqual(["cannot-connect", "http-failed"]);
  });

  test.skipIf(!hasOpenssl)("a self-signed certificate, and https to a port without TLS", async () => {
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout -";
    const pem = execFileSync("openssl", request.split(" "), { stdio: "pipe" });
    const signed = await doctor(`https://${await clinic.listen(createHttpsServer({ key: pem, cert: pem }))}`);
    expect(signed.findings).toMatchObject([
      { code: "tls-certificate", message: expect.stringContaining("self-signed") },
    ]);
    const plain = await doctor(`https://127.0.0.1:${(await clinic.serve()).port}`);
    expect(outcome(plain)).toEqual(["cannot-connect", "tls-failed"]);
  });

  test.each([
    [502, "Bad Gateway", "a proxy that cannot reach"],
    [404, "Not Found", "HTTP 404"],
    [200, '{"wire":1,"key":"a b","transports":[]}', "HTTP 200"],
    [200, '{"wire":1,"key":"k","transports":[],"url":"ftp://127.0.0.1"}', "HTTP 200"],
  ])("something else that answers %i %s", async (status, body, text) => {
    const { findings } = await doctor(await answering((_, response) => response.writeHead(status).end(body)));
    expect(findings).toMatchObject([{ code: "not-tautline", message: expect.stringContaining(text) }]);
  });

  test("an answer that never ends", async () => {
    const address = await answering((_, response) => response.write(Buffer.alloc(1 << 20)));
    expect(outcome(await doctor(address))).toEqual(["cannot-connect", "not-tautline"]);
  });

  test("a redirect is not followed, and the URL's secrets are not reported", async () => {
    const authenticate = vi.fn();
    const location = `${(await clinic.serve({ authenticate })).url}/tautline`;
    const address = await answering((_, response) => response.writeHead(308, { location }).end());
    const report = await doctor(`http://me:hush@${address}/game/?key=hush`);
    expect([report.url, ...outcome(report)]).toEqual([`http://${address}/game`, "cannot-connect", "redirected"]);
    expect(authenticate).not.toHaveBeenCalled();
  });

  test.each([
    ["unauthorized", { authenticate: () => false }, { token: "a" }],
    ["version-mismatch", { version: 2 }, { version: "1" }],
    ["origin-refused", { origins: ["https://game.example"] }, { origin: "https://other.example" }],
    ["body-too-large", { limits: { signallingBytes: 100 } }, {}],
    ["internal-error", { authenticate: () => Promise.reject(new Error("no database")) }, {}],
  ])("the refusal %s", async (code, options, plan) => {
    const { url } = await clinic.serve(options);
    expect(outcome(await doctor(url, plan))).toEqual(["cannot-connect", `login-${code}`]);
  });
});

describe.concurrent("after the login", () => {
  test.each(releases)("a server of release $version is healthy", async ({ release }) => {
    const released = await release.load<{ createServer: typeof createServer }>("tautline/server");
    const { defineProtocol } = await release.load<typeof import("../../core/public.ts")>("tautline");
    const { url, events } = await clinic.serve({ protocol: defineProtocol({}) as never }, released.createServer);
    const report = await doctor(url);
    expect([report.transport, outcome(report), events]).toEqual(["webrtc", ["healthy"], []]);
  });

  test("the round trip of each transport is the link's", async () => {
    const relay = await createRelay({ conditions: { rttMs: 120 }, tcp: true });
    clinic.onClose(() => relay.close());
    relay.setTarget({ host: "127.0.0.1", port: (await clinic.serve({ publicAddress: relay.address })).port });
    const report = await doctor(relay.url);
    const measured = { rttMs: { min: expect.toSatisfy((ms: number) => ms > 115) } };
    expect(report).toMatchObject({ verdict: "healthy", websocket: measured, webrtc: { addresses: [measured] } });
  });

  test("a server with only one transport", async () => {
    const only = async (kind: "webrtc" | "websocket") => doctor((await clinic.serve({ transports: [kind] })).url);
    expect((await Promise.all([only("websocket"), only("webrtc")])).map(outcome)).toEqual([
      ["degraded", "webrtc-not-offered"],
      ["healthy", "websocket-not-offered"],
    ]);
  });

  test("replies from another address", async () => {
    expect(outcome(await doctor(await behindForwarder({ strays: true })))).toEqual(["degraded", "reply-source"]);
  });

  test("a firewall that passes only STUN", async () => {
    const url = await behindForwarder({ passes: (datagram) => datagram[0] === 0 });
    expect(outcome(await doctor(url))).toEqual(["degraded", "handshake-failed"]);
  });

  test("only eight of many announced addresses get anything", async () => {
    const sockets = await Promise.all(Array.from({ length: 12 }, udpSocket));
    const reached = new Set<Socket>();
    for (const socket of sockets) socket.on("message", () => reached.add(socket));
    const { url } = await clinic.serve({
      publicAddress: sockets.map((socket) => `127.0.0.1:${socket.address().port}`),
    });
    const report = await doctor(url);
    expect(outcome(report)).toEqual(["degraded", "address-wrong"]);
    expect(addressesOf(report).filter(({ outcome }) => outcome === "not-tried")).toHaveLength(4);
    expect(reached.size).toBe(8);
  });

  test("a balancer that sends each request to the next process", async () => {
    const servers = await Promise.all([1, 2, 3].map(() => clinic.serve()));
    let requests = 0;
    const address = await clinic.listen(plainProxy(() => servers[requests++ % 3].port));
    expect(outcome(await doctor(address))).toEqual(["degraded", "not-sticky"]);
  });

  test("a proxy that adds a second CORS header", async () => {
    const { port } = await clinic.serve({ transports: ["webrtc"] });
    const proxy = plainProxy(
      () => port,
      ({ headers }) => (headers["access-control-allow-origin"] += ", *"),
    );
    const report = await doctor(await clinic.listen(proxy), { origin: "https://game.example" });
    expect(outcome(report).slice(0, 2)).toEqual(["cannot-connect", "cors-blocked"]);
  });

  test("a node whose own address leads elsewhere", async () => {
    const url = `http://${await answering((_, response) => response.writeHead(404).end())}`;
    const welcome = JSON.stringify({ wire: 1, key: "k", transports: ["websocket"], url });
    const report = await doctor(await answering((_, response) => response.end(welcome)));
    expect(outcome(report)).toEqual(["cannot-connect", "node-unreachable", "webrtc-not-offered"]);
  });

  test("a server that closes meanwhile is not taken for a blocked port", async () => {
    const front = await udpSocket();
    const { url, server } = await clinic.serve({ publicAddress: `127.0.0.1:${front.address().port}` });
    front.once("message", () => void server.close());
    expect(outcome(await doctor(url)).slice(1)).toEqual(["login-ended"]);
  });
});

describe.concurrent("by a direct URL", () => {
  test("a wrong fingerprint, to which no token is sent", async () => {
    const authenticate = vi.fn();
    const { directUrl } = await clinic.serveDirect({ authenticate });
    const report = await doctor(directUrl.replace(/\w+$/, "0".repeat(64)), { token: "s3cret" });
    expect(outcome(report)).toEqual(["cannot-connect", "wrong-fingerprint"]);
    expect(authenticate).not.toHaveBeenCalled();
  });

  test("a port that gives no answer, as a server's with no identity does not", async () => {
    const report = await doctor(`tautline://127.0.0.1:${(await clinic.serve()).port}/${"0".repeat(64)}`);
    expect(outcome(report)).toEqual(["cannot-connect", "udp-blocked"]);
    expect(report.findings[0].cure).toContain("`identity`");
  });

  test("a refusal", async () => {
    const { directUrl } = await clinic.serveDirect({ version: 2 });
    expect(outcome(await doctor(directUrl))).toEqual(["cannot-connect", "login-version-mismatch"]);
  });

  test("a login that gets no answer", async () => {
    const { directUrl } = await clinic.serveDirect({ authenticate: () => new Promise<never>(() => {}) });
    expect(outcome(await doctor(directUrl, { timeoutMs: 1000 }))).toEqual(["cannot-connect", "login-unanswered"]);
  });
});
