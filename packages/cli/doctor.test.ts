import { createServer } from "node:http";
import { afterAll, describe, expect, test } from "vitest";
import { Refusal } from "../core/index.ts";
import { eventually } from "../server/testing/rig.ts";
import type { Report } from "./doctor/findings.ts";
import { Clinic } from "./testing/clinic.ts";
import { RunningCommand } from "./testing/command.ts";

const clinic = new Clinic();
const commands: RunningCommand[] = [];
afterAll(() => Promise.all([clinic.close(), ...commands.map((command) => command.stop("SIGKILL"))]));

function doctor(...args: string[]): RunningCommand {
  const command = new RunningCommand(["doctor", ...args]);
  commands.push(command);
  return command;
}

describe.concurrent("tautline doctor", () => {
  test("finds a healthy server healthy, with one login that the game never sees and that frees its seat", async () => {
    const logins: unknown[] = [];
    const { port, events, join } = await clinic.serve({
      version: 7,
      origins: ["https://game.example"],
      limits: { peers: 1 },
      authenticate: (token, { headers }) => logins.push([token, headers.origin]),
    });
    const flags = ["--token", "s3cret\r", "--game-version", "7", "--origin", "HTTPS://Game.example/play/"];
    const command = doctor(` WS://127.0.0.1:${port}/ `, ...flags, "--timeout", "60");
    expect(await command.exitCode).toBe(0);
    expect(command.stdout.replace(/\d+\.\d ms \(.*?\)|\d+ ms/g, "… ms")).toBe(`Server     http://127.0.0.1:${port}
Login      accepted by 127.0.0.1 in … ms
WebSocket  opens, round trip … ms
WebRTC     127.0.0.1:${port} answers, DTLS handshake done
             round trip … ms, 0 of 100 lost
             MTU to the server    at least 1308 B (1217 needed)
             MTU from the server  at least 1217 B

Healthy: a player here connects over WebRTC.
`);
    expect([command.stderr, logins, events]).toEqual(["", [["s3cret", "https://game.example"]], []]);
    await join({ version: 7 });
  });

  test("takes a direct URL as people type it, logs in once and frees its seat", async () => {
    const tokens: unknown[] = [];
    const authenticate = (token?: string): number => tokens.push(token);
    const { directUrl, events, join } = await clinic.serveDirect({ authenticate, limits: { peers: 1 } });
    const command = doctor(` ${directUrl.toUpperCase()}/\r`, "--token", "s3cret", "--json", "--timeout", "60");
    expect(await command.exitCode).toBe(0);
    const path = { sent: 100, lost: 0, mtuToServer: { bytes: 1308 }, mtuFromServer: { bytes: 1217 } };
    const webrtc = { addresses: [path] };
    expect(JSON.parse(command.stdout)).toMatchObject({ url: directUrl, transport: "webrtc", findings: [], webrtc });
    expect([tokens, events]).toEqual([["s3cret"], []]);
    await join();
  });

  test("prints a refusal without the token or the server's control characters, and exits with 1", async () => {
    const authenticate = (token = ""): never => {
      throw new Refusal("banned\u001b[2J", `${token} is\u009b\u202e banned\n${"!".repeat(5000)}`);
    };
    const command = doctor((await clinic.serve({ authenticate })).url, "--token", "s3cret", "--json");
    expect(await command.exitCode).toBe(1);
    const report: Report = JSON.parse(command.stdout);
    expect(report).toMatchObject({ version: 1, verdict: "cannot-connect", findings: [{ code: "login-refused" }] });
    expect(report.findings[0].message).toMatch(/: banned\?\[2J \(\[token\] is\?\? banned\?!{1,300}\)\.$/);
    expect(command.stdout + command.stderr).not.toContain("s3cret");
  });

  test("logs out and exits with 130 on Ctrl-C", async () => {
    const requests: string[] = [];
    const silent = createServer(async (request, response) => {
      requests.push(Buffer.concat(await request.toArray()).toString());
      response.end(JSON.stringify({ wire: 1, key: "k", transports: ["websocket"] }));
    });
    const upgrading = new Promise((resolve) => silent.on("upgrade", resolve));
    const command = doctor(await clinic.listen(silent), "--timeout", "120");
    await upgrading;
    expect(await command.stop("SIGINT")).toBe(130);
    expect([command.stdout, command.stderr]).toEqual(["", "Interrupted.\n"]);
    await eventually(() =>
      expect(JSON.parse(requests[1])).toMatchObject({ key: "k", leave: { code: "client-closed" } }),
    );
  });

  test.each([
    [["tautline://127.0.0.1:1/abc"], "does not end in a fingerprint"],
    [["127.0.0.1:1", "--origin", "game.example"], "with its scheme"],
  ])("exits with 2 for %j", async (args, message) => {
    const command = doctor(...args);
    expect(await command.exitCode).toBe(2);
    expect(command.stderr).toContain(message);
  });
});
