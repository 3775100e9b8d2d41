import { afterEach, expect, test, vi } from "vitest";
import { Watched } from "./testing/messages.ts";

afterEach(() => void vi.resetModules());

const fail = (message: string) => () => {
  throw new Error(message);
};

test.each([
  [
    "OpenSSL's symbols",
    () => ({ load: () => ({ func: fail("Cannot find function") }) }),
    /export OpenSSL.*Cannot find f/,
  ],
  ["koffi", fail("Cannot find module 'koffi'"), /^the package koffi did not load.*Cannot find m.*bundle/],
])("without %s the package still loads, and says why it cannot work", async (_, require, reason) => {
  vi.doMock("node:module", () => ({ createRequire: () => require }));
  const { createOffer, RtcEndpoint, rtcUnavailableReason } = await import("./index.ts");
  const unavailable = expect.objectContaining({ code: "rtc-unavailable" });
  expect(rtcUnavailableReason()).toMatch(reason);
  expect(() => createOffer(new Watched())).toThrow(unavailable);
  await expect(RtcEndpoint.bind({ port: 0, host: "127.0.0.1" })).rejects.toEqual(unavailable);
});
