import { describe, expect, test } from "vitest";
import { SERVER_SOCKET } from "./bind.ts";
import { IpTable } from "./ip-table.ts";

describe.runIf(SERVER_SOCKET === "batched")("the table of addresses", () => {
  test("keeps apart more addresses than it remembers, and those that share a hash", () => {
    const table = new IpTable(true);
    const hex = (value: number) => (1 + value).toString(16);
    const hosts = Array.from(
      { length: 100_000 },
      (_, at) => `2001:db8:${hex(at >> 8)}::${hex(at & 255)}:${hex(at % 9973)}`,
    );
    const wrong = hosts.filter((host) => table.hostOf(table.wordsOf(host) as Int32Array, 0, 0) !== host);
    expect(wrong).toEqual([]);
  });

  test("a link-local address keeps its interface", () => {
    const table = new IpTable(true);
    const words = table.wordsOf("fe80::1%lo") as Int32Array;
    expect([table.hostOf(words, 0, words[4]), table.hostOf(words, 0, 7)]).toEqual(["fe80::1%1", "fe80::1%7"]);
    expect(table.wordsOf("fe80::1%1")).toEqual(words);
  });
});
