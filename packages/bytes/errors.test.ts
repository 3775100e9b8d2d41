import { expect, test } from "vitest";
import { badOption, describe } from "./errors.ts";

const circular: Record<string, unknown> = {};
circular.self = circular;
const revoked = Proxy.revocable({}, {});
revoked.revoke();
const fail = (): never => {
  throw new Error("getter");
};

test.each<[string, () => unknown, string]>([
  ["text", () => "a\nb", '"a\\nb"'],
  ["a list", () => [1, "a"], '[1,"a"]'],
  ["an object with a method", () => ({ encode() {} }), '{"encode":"function"}'],
  ["NaN", () => Number.NaN, "NaN"],
  ["a bigint", () => 5n, "5n"],
  ["a symbol", () => Symbol("s"), "Symbol(s)"],
  ["an error", () => new TypeError("wrong"), "TypeError: wrong"],
  ["an object with no prototype", () => Object.create(null), "{}"],
  ["an object whose JSON is nothing", () => ({ toJSON() {} }), "undefined"],
  ["a circular object", () => circular, "an object that cannot be printed"],
  ["a nested bigint", () => ({ id: 1n }), "an object that cannot be printed"],
  ["a getter that throws", () => Object.defineProperty({}, "a", { get: fail, enumerable: true }), "an object that"],
  ["a revoked proxy", () => revoked.proxy, "an object that cannot be printed"],
])("%s is described without a throw", (_, make, expected) => {
  const message = expect.stringContaining(`port must be a number, not ${expected}`);
  expect(badOption("port", "a number", make())).toMatchObject({ code: "bad-option", message });
});

test("a long value is cut", () => {
  expect(describe("x".repeat(1e6))).toBe(`"${"x".repeat(199)}...`);
});
