import { expect, test } from "vitest";
import { readEnvironment } from "./environment.ts";

test("a blank variable is unset, and spaces around one do not count", () => {
  expect(readEnvironment({ HOST: "", PORT: " ", PUBLIC_ADDRESS: "" })).toEqual({});
  expect(readEnvironment({ HOST: " ::1", PORT: "0\r", DRAIN_SECONDS: "1.5 " })).toEqual({
    host: "::1",
    port: 0,
    drainMs: 1500,
  });
});

test.each([
  [{ PUBLIC_ADDRESS: "203.0.113.7" }, { host: "203.0.113.7" }],
  [{ PUBLIC_ADDRESS: "game.example:4000" }, { host: "game.example", port: 4000 }],
  [
    { PUBLIC_ADDRESS: "2001:db8::7", PUBLIC_PORT: "4000" },
    { host: "2001:db8::7", port: 4000 },
  ],
  [{ PUBLIC_PORT: "4000" }, { port: 4000 }],
])("%j is announced as %j", (variables, address) => {
  expect(readEnvironment(variables).publicAddress).toEqual(address);
});

test.each([
  ["PORT", "65536"],
  ["PORT", "0x50"],
  ["PUBLIC_PORT", "udp"],
  ["DRAIN_SECONDS", "30s"],
  ["PUBLIC_ADDRESS", "https://game.example"],
])("%s=%s is refused by name", (name, value) => {
  expect(() => readEnvironment({ [name]: value })).toThrow(new RegExp(`^${name} must be`));
});
