import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Refusal } from "../core/index.ts";
import { eventually, rig } from "../server/testing/rig.ts";
import type { LoadResults } from "./loadtest/run.ts";
import { RunningCommand, TAUTLINE_URL } from "./testing/command.ts";

const PROTOCOL = `
import { defineProtocol, request, unreliable } from "${TAUTLINE_URL}";
const text = { encode: (message) => Buffer.from(message), decode: (view) => Buffer.from(view).toString() };
export const protocol = defineProtocol({ input: unreliable(2, text), ask: request(4, text, text) });
`;

function loadtest(line: string, script?: string): RunningCommand {
  const args = ["loadtest", ...line.split(" ")];
  if (script !== undefined) {
    const folder = mkdtempSync(join(tmpdir(), "tautline-loadtest-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "bot.mjs"), script);
    args.push("--script", join(folder, "bot.mjs"));
  }
  const command = new RunningCommand(args);
  onTestFinished(async () => void (await command.stop("SIGKILL")));
  return command;
}

function failuresOf(command: RunningCommand): string[] {
  const { failures }: LoadResults = JSON.parse(command.stdout);
  return failures.map(({ count, stage, code }) => `${count} ${stage} ${code}`).sort();
}

test("idle players join along the ramp over WebRTC, stay for the duration and say goodbye", async () => {
  const { server, url, events } = await rig({ version: "7", authenticate: (token) => token });
  const joined: string[] = [];
  server.on("connect", (peer) => {
    joined.push(`${peer.user} ${peer.transport}`);
    peer.send("chat", "welcome");
  });
  const command = loadtest(`${url} --players 3 --ramp 1 --duration 3 --token bot-{index} --game-version 7`);
  expect(await command.exitCode).toBe(0);
  expect(joined.sort()).toEqual(["bot-0 webrtc", "bot-1 webrtc", "bot-2 webrtc"]);
  expect(command.stderr).toMatch(/^( +\d+ s {2}\d\/3 online {2}0 failed .*\n)+$/);
  expect(command.stdout).toMatch(/3 of 3 players connected[\s\S]*connect +3 [\s\S]*No failures/);
  expect(Number(/: ([\d.]+) s/.exec(command.stdout)?.[1])).toBeGreaterThan(3.9);
  await eventually(() => expect(events.filter((event) => event === "disconnect client-closed")).toHaveLength(3));
});

test("a script plays each player, and neither its output nor its timers get in the way", async () => {
  const { server, url } = await rig({ authenticate: (token) => token });
  const inputs = new Set<string>();
  server.handle("input", (message, peer) => void inputs.add(`${peer.user} ${message} ${peer.transport}`));
  server.handle("ask", (question) => question);
  const script = `${PROTOCOL}
    export const options = async (index) => ({ token: "own" + index });
    export async function play(client, player) {
      console.log("playing");
      setInterval(() => {}, 1000);
      player.every(30, () => client.send("input", String(player.index)));
      player.record("ask", Number(await client.request("ask", "25")));
    }`;
  const command = loadtest(`${url} --players 2 --ramp 0 --duration 3 --transport websocket --json --quiet`, script);
  expect(await command.exitCode).toBe(0);
  const results: LoadResults = JSON.parse(command.stdout);
  expect([...inputs].sort()).toEqual(["own0 0 websocket", "own1 1 websocket"]);
  expect(results.players).toEqual({ planned: 2, connected: 2, peak: 2, atEnd: 2, webrtc: 0, websocket: 2 });
  expect(results.timingsMs.ask).toMatchObject({ count: 2, p50: expect.closeTo(25, 1) });
  expect(results.perSecond.datagramsSent).toBeGreaterThan(2);
  expect(command.stderr).toBe("playing\nplaying\n");
});

test("failures are grouped by stage and code, and a player that leaves is not one", async () => {
  const { server, url } = await rig({ authenticate: (token) => Number(token) >= 2 && token });
  server.handle("ask", (question, peer) => {
    if (question === "3") throw new Refusal("sold-out");
    peer.close("cheating");
    return new Promise<string>(() => {});
  });
  const script = `${PROTOCOL}
    export async function play(client, { index }) {
      if (index < 4) await client.request("ask", String(index));
      if (index === 4) setTimeout(() => { throw new Error("stray"); });
      if (index === 5) await client.close();
    }`;
  const command = loadtest(`${url} --players 6 --ramp 0 --duration 4 --token {index} --json`, script);
  expect(await command.exitCode).toBe(1);
  expect(failuresOf(command)).toEqual([
    "1 play kicked",
    "1 script error",
    "1 script sold-out",
    "2 connect unauthorized",
  ]);
});

test("ends as soon as nobody is left, and prints a server's words as plain text", async () => {
  const { url } = await rig({
    authenticate: () => {
      throw new Refusal("banned", "\u001b[2Jgo away");
    },
  });
  const command = loadtest(`${url} --players 2 --ramp 0 --duration 3600`);
  expect(await command.exitCode).toBe(1);
  expect(command.stdout).toContain("2  connect: banned (?[2Jgo away)");
});

test("players that cannot reach the server at the end have failed", async () => {
  const { url, relay, events } = await rig({}, {});
  const command = loadtest(`${url} --players 1 --ramp 0 --duration 3600 --json`);
  await command.output(/1\/1 online/);
  await relay.close();
  command.stderr = "";
  await command.output(/0\/1 online/);
  await command.stop("SIGINT");
  expect([events[0], ...failuresOf(command)]).toEqual(["connect", "1 play still-reconnecting"]);
});

test("Ctrl-C in the ramp prints the results so far", async () => {
  const { url, events } = await rig();
  const command = loadtest(`${url} --players 2 --ramp 3600 --json`);
  await command.output(/1\/2 online/);
  expect(await command.stop("SIGINT")).toBe(130);
  expect(JSON.parse(command.stdout)).toMatchObject({ interrupted: true, players: { connected: 1 }, failures: [] });
  await eventually(() => expect(events).toEqual(["connect", "disconnect client-closed"]));
});

test.each([
  ["--duration 0", undefined, "Give a whole number from 1 to 604800"],
  ["--script missing.js", undefined, "--script missing.js did not load"],
  ["--quiet", PROTOCOL, "must export a function play"],
  ["--quiet", "export function play() {}", "must export the game's `protocol`"],
])("a mistake exits with 2 before anyone connects: %s, case %#", async (flags, script, message) => {
  const { url, events } = await rig();
  const command = loadtest(`${url} ${flags}`, script);
  expect([await command.exitCode, command.stdout, events]).toEqual([2, "", []]);
  expect(command.stderr).toContain(message);
});

test("an address that is not a server's exits with 2", async () => {
  const { url } = await rig();
  const command = loadtest(url.replace("http", "ftp"));
  expect(await command.exitCode).toBe(2);
  expect(command.stderr).toContain("is not a server address");
});
