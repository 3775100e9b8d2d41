import { expect, test } from "vitest";
import { bytes, defineProtocol, latest, MessageRegistry, reliable, request, toRefusal, unreliable } from "./index.ts";

const registry = new MessageRegistry(
  defineProtocol({
    up: unreliable(0, bytes, { from: "client" }),
    down: latest(65_279, bytes, { from: "server" }),
    ask: request(2, bytes, bytes),
  }),
  "client",
);

test("a refusal can be made of any JSON", () => {
  expect(toRefusal({ code: { toString: 0 }, message: null })).toMatchObject({ code: "internal-error" });
});

test.each<[string, RegExp, () => unknown]>([
  ["duplicate-id", /"a" and "b" both have id 1/, () => defineProtocol({ a: reliable(1, bytes), b: latest(1, bytes) })],
  ["bad-option", /0 to 65279, not 65280/, () => reliable(65_280, bytes)],
  ["bad-option", /not 1.5/, () => latest(1.5, bytes)],
  ["bad-option", /channel must be .* 0 to 15/, () => reliable(1, bytes, { channel: 16 })],
  ["bad-option", /from must be/, () => reliable(1, bytes, { from: "both" as never })],
  ["bad-option", /codec of message 1/, () => reliable(1, undefined as never)],
  ["bad-option", /codec of message 1/, () => request(1, bytes, {} as never)],
  ["bad-option", /protocol.a must be made by/, () => defineProtocol({ a: bytes as never })],
  ["bad-option", /defineProtocol/, () => new MessageRegistry(undefined as never, "server")],
  ["unknown-message", /"toString" is not in the protocol/, () => registry.outgoing("toString", false)],
  ["wrong-direction", /client never sends "down"/, () => registry.outgoing("down", false)],
  ["wrong-direction", /client never receives "up"/, () => registry.incoming("up")],
  ["wrong-kind", /request\(\)/, () => registry.outgoing("ask", false)],
  ["wrong-kind", /send\(\)/, () => registry.outgoing("up", true)],
])("a mistake gets the code %s and says %s", (code, message, mistake) => {
  expect(mistake).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
});
