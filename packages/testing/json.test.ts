import { expect, onTestFinished, test, vi } from "vitest";
import { bytes, type Codec, defineProtocol, json, reliable, request } from "../core/index.ts";
import { simulate } from "./index.ts";

/** Sends `Uint8Array`s as they are, as a peer with other code might, and all else through `codec`. */
function orRaw<T>(codec: Codec<T>): Codec<T | Uint8Array, T> {
  return { ...codec, encode: (message) => (message instanceof Uint8Array ? bytes : codec).encode(message as never) };
}

function checkChat(value: unknown): { text: string } {
  const { text } = value as { text: unknown };
  if (typeof text !== "string") throw new TypeError("no text");
  return { text };
}

const protocol = defineProtocol({
  any: reliable(1, orRaw(json<unknown>())),
  chat: reliable(2, orRaw(json<{ text: string }>())),
  checked: reliable(3, orRaw(json(checkChat))),
  find: request(4, orRaw(json<{ name: string }>()), json<{ score: number } | null>()),
});

async function play() {
  const sim = simulate({ protocol, logger: { warn: vi.fn(), error: vi.fn() } });
  onTestFinished(() => sim.close());
  const client = await sim.connect();
  const [peer] = sim.server.peers.values();
  const handled: unknown[] = [];
  sim.server.handle("any", (message) => handled.push(message));
  sim.server.handle("checked", (message) => handled.push(message));
  return { sim, client, peer, handled };
}

test("every kind of JSON value arrives as it was sent", async () => {
  const { sim, client, handled } = await play();
  const values = [{ text: "é 🎯", at: [1.5, { deep: true }] }, "", 0, false, null, [], "\ud800"];
  for (const value of values) client.send("any", value);
  await sim.runFor(500);
  expect(handled).toEqual(values);
});

const cycle: Record<string, unknown> = {};
cycle.self = cycle;

test.each([
  [undefined, /JSON has no undefined/],
  [() => {}, /JSON has no function/],
  [{ id: 1n }, /BigInt/],
  [cycle, /circular/],
])("%o is a bad message", async (value, why) => {
  const { client } = await play();
  expect(() => client.send("any", value)).toThrow(
    expect.objectContaining({ code: "bad-message", message: expect.stringMatching(why) }),
  );
});

test("bytes that are not JSON are dropped and counted, and the next message arrives", async () => {
  const { sim, client, peer, handled } = await play();
  for (const text of ["", "{", "undefined"]) client.send("any", Buffer.from(text));
  client.send("any", 1);
  await sim.runFor(500);
  expect([handled, peer.stats.drops.undecodable]).toEqual([[1], 3]);
});

test("a check drops what it throws for, and the handler gets what it returns", async () => {
  const { sim, client, peer, handled } = await play();
  for (const text of ["null", '{"text":7}', '{"text":"hi","admin":true}']) client.send("checked", Buffer.from(text));
  await sim.runFor(500);
  expect([handled, peer.stats.drops.undecodable]).toEqual([[{ text: "hi" }], 2]);
});

test("with no check, a null that breaks a handler is reported and the server carries on", async () => {
  const { sim, client, handled } = await play();
  const errors: unknown[] = [];
  sim.server.on("error", (error) => errors.push(error));
  sim.server.handle("chat", ({ text }) => handled.push(text));
  client.send("chat", Buffer.from("null"));
  client.send("chat", { text: "still here" });
  await sim.runFor(500);
  expect([errors, handled]).toEqual([[expect.any(TypeError)], ["still here"]]);
});

test("a request may be answered with null, and one that is not JSON is refused", async () => {
  const { sim, client } = await play();
  sim.server.handle("find", ({ name }) => (name === "ann" ? { score: 3 } : null));
  expect(await sim.until(client.request("find", { name: "ann" }))).toEqual({ score: 3 });
  expect(await sim.until(client.request("find", { name: "bob" }))).toBeNull();
  await expect(sim.until(client.request("find", Buffer.from("{")))).rejects.toMatchObject({ code: "bad-request" });
});
