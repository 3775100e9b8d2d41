import { afterEach, expect, test, vi } from "vitest";
import { Packet } from "../../bytes/index.ts";
import { DataChannelLink } from "./browser.ts";

afterEach(() => void vi.useRealTimers());

/** How many of 20 datagrams, 30 ms apart, are given to a DataChannel that never reports having passed one on. */
function accepted(receiving: boolean): number {
  vi.useFakeTimers();
  const channel = Object.assign(new EventTarget(), { bufferedAmount: 0, send: () => channel.bufferedAmount++ });
  const link = new DataChannelLink(channel, { linkMessage() {}, linkEnded() {} });
  for (let index = 0; index < 20; index++) {
    if (receiving || index === 0) channel.dispatchEvent(new MessageEvent("message", { data: new ArrayBuffer(1) }));
    link.send(Object.assign(new Packet(1), { end: 1 }));
    vi.advanceTimersByTime(30);
  }
  return channel.bufferedAmount;
}

test("a DataChannel that is stuck and silent is given no more", () => {
  expect(accepted(false)).toBe(4);
});

test("one that is only slow, as on a busy machine, is given everything", () => {
  expect(accepted(true)).toBe(20);
});
