import { once } from "node:events";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { connect } from "../client/node.ts";
import { bytes, defineProtocol, request } from "../core/index.ts";
import { listing, runProgram } from "./testing/listings.ts";
import { freePort } from "./testing/processes.ts";
import { eventually } from "./testing/rig.ts";

const protocol = defineProtocol({ echo: request(1, bytes, bytes) });

const SERVER = `
import dns from "node:dns";
import { bytes, defineProtocol, request } from "tautline";
import { createServer } from "tautline/server";

// Not every machine's hosts file gives localhost both of its addresses.
const { lookup } = dns;
const both = [{ address: "127.0.0.1", family: 4 }, { address: "::1", family: 6 }];
dns.lookup = (host, options, done) => {
  if (host !== "localhost") return lookup(host, options, done);
  return options.all ? process.nextTick(done, null, both) : lookup("127.0.0.1", options, done);
};
const server = createServer({ protocol: defineProtocol({ echo: request(1, bytes, bytes) }), health: true });
server.handle("echo", (message) => message);
`;

test.each([
  ["Express", ["127.0.0.1"]],
  ["Fastify", ["127.0.0.1", "[::1]"]],
  ["Hono", ["127.0.0.1"]],
  ["Your own WebSockets", ["127.0.0.1"]],
])("the listing for %s serves both transports, health and its own page, at %j", async (name, hosts) => {
  const port = await freePort();
  const code = listing("deployment.md", name, { "port: 9208": 'port: 0, host: "127.0.0.1"', 3000: `${port}` });
  const program = await runProgram(`${SERVER}${code}console.log("ready");`, /ready/);
  for (const host of hosts) {
    const url = `http://${host}:${port}`;
    await eventually(async () => expect(await (await fetch(url)).text()).toBe("My game"));
    expect(await (await fetch(`${url}/health`)).json()).toMatchObject({ status: "ok" });
    if (code.includes("chat")) {
      const chat = new WebSocket(`${url}/chat`);
      expect(String(await once(chat, "message").then(([text]) => text))).toBe("Welcome");
      chat.close();
    }
    for (const transport of ["webrtc", "websocket"] as const) {
      const client = await connect(url, { protocol, transports: [transport] });
      expect([...(await client.request("echo", Uint8Array.of(7)))]).toEqual([7]);
      await client.close();
    }
  }
  expect(program.output()).toBe("ready\n");
});
