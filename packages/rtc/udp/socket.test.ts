import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { canMakeHosts, TestHost } from "../../../scripts/namespaces.ts";
import { createDrops } from "../channel.ts";
import { hasIPv6, SOCKET_KINDS } from "../testing/sockets.ts";
import { bindUdp, SERVER_SOCKET, type SocketKind } from "./bind.ts";
import { libc } from "./libc.ts";
import { MAX_QUEUED_SENDS } from "./socket.ts";

const until = (condition: () => unknown) => vi.waitUntil(condition, { timeout: 20_000, interval: 5 });
const numbers = (count: number) => Array.from({ length: count }, (_, index) => `${index}`);

async function open(kind: SocketKind, ip = "127.0.0.1") {
  const drops = createDrops();
  const socket = await bindUdp(kind, 0, ip, drops);
  onTestFinished(() => socket.close());
  const heard: { text: string; host: string; port: number; localHost?: string }[] = [];
  socket.onDatagram = (datagram, host, port, localHost) => heard.push({ text: `${datagram}`, host, port, localHost });
  const buffer = Buffer.alloc(4096);
  const say = (text: string, port: number, host = "127.0.0.1", localHost?: string) =>
    socket.send(buffer, 7, 7 + buffer.write(text, 7), host, port, localHost);
  return { socket, port: socket.port, drops, heard, say, texts: () => heard.map(({ text }) => text) };
}

/** Runs a script that has `bind(port)`, `drops` and `say(socket, text, port)` in a new process, and gives its output. */
async function run(kind: SocketKind, script: string, prefix: string[] = []): Promise<string> {
  const setUp = `
    const { bindUdp } = await import(${JSON.stringify(new URL("bind.ts", import.meta.url).href)});
    const drops = { "send-queue-full": 0 };
    const bind = (port = 0) => bindUdp("${kind}", port, "127.0.0.1", drops);
    const say = (socket, text, port) => socket.send(Buffer.from(text), 0, text.length, "127.0.0.1", port);`;
  const [command, ...args] = [...prefix, process.execPath, "--import", "tsx", "--input-type=module", "--eval"];
  const env = { ...process.env, SET_UP: setUp };
  return (await promisify(execFile)(command, [...args, setUp + script], { timeout: 25_000, env })).stdout.trim();
}

describe.each(SOCKET_KINDS)("the %s socket", (kind) => {
  test("carries datagrams of every size, whole and in order, from a buffer that is reused", async () => {
    const [a, b] = [await open(kind), await open(kind)];
    const texts = ["", "x".repeat(2048), ...numbers(100).map((text) => text.repeat(1 + Number(text)))];
    for (const text of texts) a.say(text, b.port);
    await until(() => b.heard.length === texts.length);
    expect(b.texts()).toEqual(texts);
    expect(b.heard[0]).toMatchObject({ host: "127.0.0.1", port: a.port });
  });

  test.runIf(hasIPv6).each([
    ["::1", "::1", "::1"],
    ["::", "::1", "::1"],
    ["::", "127.0.0.1", "::ffff:127.0.0.1"],
  ])("bound to %s, hears %s as %s and answers it", async (ip, from, host) => {
    const [server, client] = [await open(kind, ip), await open("dgram", from)];
    client.say("ask", server.port, from);
    const [asked] = await until(() => server.heard.length && server.heard);
    expect(asked).toMatchObject({ host, port: client.port });
    server.say("answer", asked.port, asked.host, asked.localHost);
    await until(() => client.texts().includes("answer"));
  });

  test("a datagram that cannot be sent keeps back no other", async () => {
    const [a, b] = [await open(kind), await open(kind)];
    // Without SO_BROADCAST, the kernel refuses loopback's broadcast address.
    for (const host of ["127.0.0.1", "127.255.255.255", "::1", "127.0.0.1"]) a.say(host, b.port, host);
    await until(() => b.heard.length === 2);
    expect(b.texts()).toEqual(["127.0.0.1", "127.0.0.1"]);
  });

  test("what was sent before close arrives, nothing after it does, and the port is free", async () => {
    const [a, b] = [await open(kind), await open(kind)];
    a.say("before", b.port);
    const closed = a.socket.close();
    a.say("after", b.port);
    await closed;
    await (await bindUdp(kind, a.port, "127.0.0.1", a.drops)).close();
    b.say("last", b.port);
    await until(() => b.texts().includes("last"));
    expect(b.texts()).toEqual(["before", "last"]);
  });

  test("a listener that closes the socket hears no more", async () => {
    const [a, b] = [await open(kind), await open(kind)];
    const listener = vi.fn(() => void b.socket.close());
    b.socket.onDatagram = listener;
    for (const text of numbers(10)) a.say(text, b.port);
    await until(() => listener.mock.calls.length);
    await b.socket.close();
    expect(listener).toHaveBeenCalledOnce();
  });

  test("a taken port and a foreign address are the system's own errors", async () => {
    const { port, drops } = await open(kind);
    await expect(bindUdp(kind, port, "127.0.0.1", drops)).rejects.toMatchObject({ code: "EADDRINUSE", port });
    await expect(bindUdp(kind, 0, "192.0.2.77", drops)).rejects.toMatchObject({ code: "EADDRNOTAVAIL" });
  });

  test("a listener's promises run with no other event, and what it throws is an uncaught exception", async () => {
    const script = `
      const socket = await bind();
      process.on("uncaughtException", (error) => { console.log(error.message); say(socket, "second", socket.port); });
      const heard = new Promise((resolve) => {
        socket.onDatagram = (datagram) => { if (String(datagram) === "first") throw new Error("thrown"); resolve(String(datagram)); };
      });
      say(socket, "first", socket.port);
      console.log(await heard);
      await socket.close();`;
    expect(await run(kind, script)).toBe("thrown\nsecond");
  });

  test("a Worker that is terminated gives its port back", async () => {
    const script = `
      const { Worker } = await import("node:worker_threads");
      const { once } = await import("node:events");
      const inside = 'import("tsx/esm/api").then(async ({ register }) => { register();' + process.env.SET_UP +
        '(await import("node:worker_threads")).parentPort.postMessage((await bind()).port); })';
      const worker = new Worker(inside, { eval: true, execArgv: [] });
      const [port] = await once(worker, "message");
      console.log(await bind(port).catch(({ code }) => code));
      await worker.terminate();
      await (await bind(port)).close();
      console.log("free");`;
    expect(await run(kind, script)).toBe("EADDRINUSE\nfree");
  });

  test.runIf(canMakeHosts())("on a slow link it queues up to its bound, then sends all of that in order", async () => {
    const host = new TestHost();
    onTestFinished(() => host.remove());
    host.run("tc qdisc add dev lo root tbf rate 60mbit burst 10k limit 100m");
    const script = `
      const [from, to] = [await bind(), await bind()];
      const heard = [];
      let sent = 0;
      while (drops["send-queue-full"] === 0 && sent < 50000) say(from, String(sent++).padEnd(1200), to.port);
      await new Promise((resolve) => { to.onDatagram = (datagram) => heard.push(Number(datagram)) === sent - 1 && resolve(); });
      console.log(drops["send-queue-full"], sent > ${MAX_QUEUED_SENDS}, heard.every((number, index) => number === index));
      await Promise.all([from.close(), to.close()]);`;
    expect(await run(kind, script, host.prefix)).toBe("1 true true");
  });
});

describe.runIf(SERVER_SOCKET === "batched")("only the batched socket", () => {
  test.each(hasIPv6 ? ["0.0.0.0", "::"] : ["0.0.0.0"])("bound to %s, answers from the address asked", async (ip) => {
    const [server, client] = [await open("batched", ip), await open("dgram")];
    const hosts = ["127.0.0.5", "127.0.0.1", "127.0.0.6"];
    server.socket.onDatagram = (_, host, port, localHost) => server.say("answer", port, host, localHost);
    for (const host of hosts) client.say("ask", server.port, host);
    await until(() => client.heard.length === hosts.length);
    expect(client.heard.map(({ host }) => host)).toEqual(hosts);
  });

  test("is read on a timer while it is busy, and not at all once it is idle", async () => {
    const [server, client] = [await open("batched"), await open("dgram")];
    const [reads, holds] = [vi.spyOn(libc(), "recvmmsg"), vi.spyOn(libc(), "timerfd_settime")];
    onTestFinished(() => void vi.restoreAllMocks());
    let sent = 0;
    await until(() => {
      for (const text of numbers(100)) client.say(text, server.port);
      sent += 100;
      return holds.mock.calls.length > 0;
    });
    await until(() => server.heard.length === sent);
    await until(async () => {
      reads.mockClear();
      await sleep(100);
      return reads.mock.calls.length === 0;
    });
    client.say("awake", server.port);
    await until(() => server.texts().includes("awake"));
  });
});
