import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import { expect, onTestFinished, test, vi } from "vitest";
import { pattern } from "../bytes/testing/bytes.ts";
import { streamOf } from "../bytes/testing/frames.ts";
import { tcpBackend, testPlayer } from "../gateway/testing/gateway.ts";
import { readChunks, testListener } from "../gateway/testing/sockets.ts";
import { addGatewayFlags, gatewayOptions } from "./gateway-flags.ts";
import { run } from "./program.ts";
import { RunningCommand } from "./testing/command.ts";

function tautline(line: string): RunningCommand {
  const command = new RunningCommand(line.split(" ").filter(Boolean));
  onTestFinished(async () => void (await command.stop("SIGKILL")));
  return command;
}

async function gateway(flags: string): Promise<{ command: RunningCommand; url: string }> {
  const command = tautline(`gateway --host 127.0.0.1 --port 0 ${flags}`);
  const [, port] = await command.output(/listening on port (\d+)/);
  return { command, url: `http://127.0.0.1:${port}` };
}

test("prints its version, and help with examples", async () => {
  const [version, help, bare] = ["--version", "gateway --help", ""].map(tautline);
  expect(await Promise.all([version, help, bare].map(({ exitCode }) => exitCode))).toEqual([0, 0, 2]);
  expect(version.stdout.trim()).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
  expect(help.stdout).toContain("tautline gateway --port 9208 --to kcp://127.0.0.1:7778 --fec 10,3");
  expect(bare.stderr).toContain("Usage: tautline");
});

test.each(["SIGINT", "SIGTERM"] as const)(
  "serves until %s, then closes both sides and exits with 0",
  async (signal) => {
    const backend = await tcpBackend((socket) => socket.pipe(socket));
    const { command, url } = await gateway(`--to ${backend.to}`);
    const { client, received, closed } = await testPlayer(url);
    client.send("one", pattern(9));
    await vi.waitUntil(() => received.length > 0, 30_000);
    expect(await command.stop(signal)).toBe(0);
    expect([(await closed).code, backend.sockets[0].readableEnded, command.stderr]).toEqual([
      "server-closed",
      true,
      "",
    ]);
    expect(command.stdout).toMatch(/joined from 127\.0\.0\.1[\s\S]*left: server-closed/);
  },
);

test("a second signal does not wait for a backend that will not close", async () => {
  const backend = await tcpBackend((socket) => Object.assign(socket, { allowHalfOpen: true }));
  const { command, url } = await gateway(`--to ${backend.to}`);
  await testPlayer(url);
  await backend.first;
  command.child.kill("SIGINT");
  await command.output(/closing/);
  await sleep(300);
  expect(await command.stop("SIGINT")).toBe(130);
});

test("logs a mismatch with the flag that cures it, and a client's close code as plain text", async () => {
  const backend = await testListener({ fec: { dataShards: 3, parityShards: 2 }, onMismatch: () => {} });
  const { command, url } = await gateway(`--to kcp://127.0.0.1:${backend.port} --fec 3,2 --dialect csharp-kcp`);
  const { client } = await testPlayer(url);
  (await backend.first).write(streamOf([{ id: 1, payload: pattern(9000) }]));
  await command.output(/dialect-mismatch/);
  expect(command.stderr).toContain("set --dialect to kcp-go");
  await client.close({ code: "a\n\u001b[2Jb" });
  expect((await command.output(/left: (.*)\n/))[1]).toBe("a???2Jb");
});

test("the csharp-kcp example, in the help and the docs, has the conv and MTU of that project's examples", async () => {
  const help = tautline("gateway --help");
  const [, flags] = await help.output(/--to \S+ (--dialect csharp-kcp.*)\n/);
  expect(readFileSync("docs/gateway.md", "utf8")).toContain(`${flags}\n`);
  const fec = { dataShards: 3, parityShards: 1 };
  const onMismatch = vi.fn();
  const backend = await testListener({ dialect: "csharp-kcp", fec, crc32: true, onMismatch });
  const { client } = await testPlayer((await gateway(`--to kcp://127.0.0.1:${backend.port} ${flags}`)).url);
  client.send("one", pattern(5000));
  const socket = await backend.first;
  await readChunks(socket, 5004);
  expect(socket.conv).toBe(0);
  expect(onMismatch.mock.calls).toMatchObject([[{ message: expect.stringContaining("has an MTU of 512") }]]);
});

test("names --mtu for a backend with a smaller one, and --conv for one that never answers", async () => {
  const fec = { dataShards: 3, parityShards: 1 };
  const backend = await testListener({ dialect: "csharp-kcp", fec, mtu: 512, maxSessions: 1 });
  const flags = "--dialect csharp-kcp --fec 3,1 --backend-timeout-ms 1500";
  const { command, url } = await gateway(`--to kcp://127.0.0.1:${backend.port} ${flags}`);
  await testPlayer(url);
  (await backend.first).write(streamOf([{ id: 1, payload: pattern(9000) }]));
  await testPlayer(url);
  await command.output(/backend-unreachable.*\n/);
  expect(command.stderr).toMatch(/mtu-mismatch: .* set --mtu to 512\n/);
  expect(command.stderr).toMatch(/--fec, --crc32, --ack-mask-bits and --conv are .* set --conv to 0/);
});

test("serves health, and metrics behind a token", async () => {
  const { url } = await gateway(`--to ${(await tcpBackend()).to} --health --metrics /stats --metrics-token sesame`);
  expect(await (await fetch(`${url}/health`)).json()).toMatchObject({ status: "ok", peers: 0 });
  expect((await fetch(`${url}/stats`)).status).toBe(401);
  const scraped = await fetch(`${url}/stats`, { headers: { authorization: "Bearer sesame" } });
  expect(await scraped.text()).toContain("tautline_peers");
});

test("a port in use is one line, and exit code 1", async () => {
  const { port, to } = await tcpBackend();
  const command = tautline(`gateway --host 127.0.0.1 --port ${port} --to ${to}`);
  expect(await command.exitCode).toBe(1);
  expect(command.stderr).toMatch(new RegExp(`^error: TCP port ${port} is in use.*\n$`));
});

const TCP = "--to tcp://127.0.0.1:1";
const KCP = "--to kcp://127.0.0.1:1";
test.each([
  ["", "--to <url>' not specified"],
  ["--to 127.0.0.1:1", "--to must be like"],
  [`${TCP} --prot 1`, "Did you mean --port?"],
  [`${TCP} --port 70000`, "--port must be a whole number from 0 to 65535"],
  [`${TCP} --port 80x`, "Give a whole number"],
  [`${TCP} --fec 10,3`, "--fec is for a kcp:// backend"],
  [`${TCP} --origins game.example`, "--origins must be"],
  [`${TCP} --transports udp`, "--transports must be"],
  [`${TCP} --trusted-proxies nginx`, "--trusted-proxies must be"],
  [`${TCP} --public-address 0.0.0.0`, "--public-address must be"],
  [`${TCP} --bytes-per-second 0`, "error: --bytes-per-second must be"],
  [`${TCP} --map-ids 5`, "like 65535=1000"],
  [`${TCP} --map-ids 1=2,1=3`, "backend id 1 only once"],
  [`${TCP} --map-ids 1=2 --map-ids 0x1=3`, "backend id 1 only once"],
  [`${TCP} --backlog-bytes 65536`, "error: --backlog-bytes must be at least 2097152"],
  [`${TCP} --player-fec 100,100`, "'--player-fec <mode>' argument '100,100' is invalid"],
  [`${TCP} --health ready`, "error: --health must be a path"],
  [`${TCP} --metrics stats`, "error: --metrics must be a path"],
  [`${TCP} --metrics --metrics-token=`, "error: --metrics-token must be"],
  [`${TCP} --metrics-token a`, "--metrics-token needs --metrics"],
  [`${KCP} --fec 200,100`, "'--fec <K,M>' argument '200,100' is invalid"],
  [`${KCP} --fec 10`, "like 10,3"],
  [`${KCP} --dialect java`, "kcp-go, csharp-kcp"],
  [`${KCP} --ack-mask-bits 7`, "--ack-mask-bits must be"],
  [`${KCP} --stream --message-id 1`, "--message-id needs"],
])("`gateway %s` gives exit code 2, and says %s", async (flags, message) => {
  const said: unknown[] = [];
  const say = (text: unknown): boolean => said.push(text) > 0;
  vi.spyOn(process.stderr, "write").mockImplementation(say);
  vi.spyOn(console, "error").mockImplementation(say);
  onTestFinished(() => void vi.restoreAllMocks());
  expect(await run(`gateway --host 127.0.0.1 --port 0 ${flags}`.trim().split(" "))).toBe(2);
  expect(said.join("")).toContain(message);
});

test("flags reach the options that they stand for", () => {
  const command = new Command();
  addGatewayFlags(command);
  const line = `${KCP} --fec 10,3 --nodelay 0 --conv 0x10 --stream --map-ids 0xffff=9 --map-ids 65280=8 --max-peers 3
    --backlog-bytes 99 --origins http://a.test,http://b.test --player-fec 4,2 --game-version 7 --resume-window-ms 0`;
  expect(gatewayOptions(command.parse(line.split(/\s+/), { from: "user" }).opts(), command)).toMatchObject({
    kcp: { fec: { dataShards: 10, parityShards: 3 }, noDelay: false, conv: 16, stream: true },
    mapIds: { 65535: 9, 65280: 8 },
    limits: { peers: 3, backlogBytes: 99 },
    origins: ["http://a.test", "http://b.test"],
    fec: { data: 4, parity: 2 },
    version: "7",
    resumeWindowMs: 0,
  });
});
