import { fileURLToPath } from "node:url";
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import protobuf from "protobufjs";
import { expect, onTestFinished, test, vi } from "vitest";
import type { Client } from "../client/node.ts";
import { bytes, type Codec, defineProtocol, reliable, request } from "../core/index.ts";
import { errorLike } from "../sync/testing/stage.ts";
import { simulate } from "../testing/index.ts";
import { protobufEs } from "./index.ts";
import { file_game, type Sample, SampleSchema } from "./testing/generated/game_pb.js";

const Reflected = protobuf.loadSync(fileURLToPath(new URL("testing/game.proto", import.meta.url))).lookupType("Sample");
const codec = protobufEs(SampleSchema);
const tableOf = <S, R>(each: Codec<S, R>) => defineProtocol({ sample: reliable(1, each), ask: request(2, each, each) });

/** A client with protobuf-es, and a server with this codec. */
async function play<S, R>(serverCodec: Codec<S, R>) {
  const sim = simulate({ protocol: tableOf(serverCodec), logger: { warn: vi.fn(), error: vi.fn() } });
  onTestFinished(() => sim.close());
  const client = await sim.connect({ protocol: tableOf(codec) as never });
  const [peer] = sim.server.peers.values();
  return {
    sim,
    peer,
    client: client as unknown as Client<ReturnType<typeof tableOf<MessageInitShape<typeof SampleSchema>, Sample>>>,
  };
}

test("what protobuf-es sends, protobufjs reads and answers, in every kind of field", async () => {
  const { sim, client } = await play(Reflected);
  const fields = { text: "é", path: [{ x: 1.5, y: 2 }], scores: { ann: 3 }, charge: 0 };
  const init = { ...fields, blob: Uint8Array.of(1, 2), big: -(2n ** 60n) };
  let read: unknown;
  sim.server.handle("ask", (message) => {
    read = Reflected.toObject(message, { longs: String, bytes: Array });
    return message;
  });
  const form = { case: "placeName", value: "dock" } as const;
  const reply = await sim.until(client.request("ask", { ...init, form }));
  expect(read).toEqual({ ...fields, blob: [1, 2], big: `${-(2n ** 60n)}`, placeName: "dock" });
  expect(reply).toEqual(create(SampleSchema, { ...init, form }));
  expect(await sim.until(client.request("ask", reply))).toEqual(reply);
});

test("a bytes field is safe to keep while later messages arrive", async () => {
  const { sim, client, peer } = await play(Reflected);
  const kept: Uint8Array[] = [];
  client.handle("sample", ({ blob }) => kept.push(blob));
  for (const value of [1, 2, 3]) {
    peer.send("sample", { blob: Uint8Array.of(value, value) });
    await sim.runFor(200);
  }
  expect(kept.map((blob) => blob.join())).toEqual(["1,1", "2,2", "3,3"]);
});

test("bytes that are no message are dropped and counted", async () => {
  vi.spyOn(console, "warn").mockImplementationOnce(() => {});
  const { sim, client, peer } = await play(bytes);
  const texts: string[] = [];
  client.handle("sample", ({ text }) => texts.push(text));
  peer.send("sample", Uint8Array.of(0x0a, 50, 1));
  peer.send("sample", Uint8Array.of(0x0a, 1, 0x61));
  await sim.runFor(200);
  expect([texts, client.stats.drops.undecodable]).toEqual([["a"], 1]);
});

test.each([
  [{ charge: 1.5 }, /Sample\.charge/],
  ["hello", /expected an object, not "hello"/],
  [undefined, /expected an object/],
])("%o is a bad message", async (message, why) => {
  const { client } = await play(codec);
  expect(() => client.send("sample", message as never)).toThrow(errorLike("bad-message", why));
});

test.each([undefined, file_game, Reflected, create(SampleSchema)])("only a message's schema is taken (%#)", (given) => {
  expect(() => protobufEs(given as never)).toThrow(errorLike("bad-option", /such as ChatSchema/));
});
