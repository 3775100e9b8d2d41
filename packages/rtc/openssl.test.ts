import { expect, test, vi } from "vitest";
import { Watched } from "./testing/messages.ts";

vi.mock("node:module", () => ({
  createRequire: () => () => {
    throw new Error("Cannot find function 'DTLS_method'");
  },
}));

test("without OpenSSL's symbols the package still loads, and says why it cannot work", async () => {
  const { createOffer, RtcEndpoint, rtcUnavailableReason } = await import("./index.ts");
  const unavailable = expect.objectContaining({ code: "rtc-unavailable" });
  expect(rtcUnavailableReason()).toContain("DTLS_method");
  expect(() => createOffer(new Watched())).toThrow(unavailable);
  await expect(RtcEndpoint.bind({ port: 0, host: "127.0.0.1" })).rejects.toEqual(unavailable);
});
