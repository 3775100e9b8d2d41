import { expect, test, vi } from "vitest";
import { findModule } from "./build.ts";
import { tautline } from "./index.ts";

test.each([
  ["server.ts", /^The options of tautline\(\) must be like/],
  [{ server: "" }, /^server must be the path of a module/],
  [{ entry: 1 }, /^entry must be/],
  [{ proto: ["a.proto"] }, /^proto must be true, false or a command/],
  [{ panel: "no" }, /^panel must be/],
])("%j is refused by name", (options, message) => {
  expect(() => tautline(options as never)).toThrow(message);
});

test("a misspelt option is warned of, and a missing module names its option", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  tautline({ sever: "main.ts" } as never);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining("sever"));
  warn.mockRestore();
  expect(() => findModule("/game", "server", "main.ts")).toThrow(/\/game\/main\.ts does not exist.*\{ server:/);
});
