import { expect, test } from "vitest";
import { parseDescription } from "../../rtc/sdp.ts";
import { nodeRuntime } from "../../runtime/node.ts";
import { connect } from "../node.ts";
import { parseDirectUrl, writeDirectAnswer } from "./address.ts";

const fingerprint = "0123456789abcdef".repeat(4);
const clean = `tautline://203.0.113.7:9208/${fingerprint}`;

test.each([
  clean,
  ` ${clean}\r\n`,
  `\ufeff${clean}`,
  `${clean}/`,
  clean.toUpperCase(),
  new URL(clean),
  `tautline://203.0.113.7:9208/${fingerprint.replace(/..\B/g, "$&:")}`,
])("%j reads as the clean form", (url) => {
  expect(parseDirectUrl(url)).toEqual({ host: "203.0.113.7", port: 9208, fingerprint });
});

test.each([
  ["tautline:/203.0.113.7", "is not a direct URL"],
  ["tautline://", "has no IP address"],
  [`tautline://game.example:9208/${fingerprint}`, "has no IP address"],
  [`tautline://203.0.113:9208/${fingerprint}`, "has no IP address"],
  [`tautline://203.0.113.256:9208/${fingerprint}`, "has no IP address"],
  [`tautline://010.0.0.1:9208/${fingerprint}`, "has no IP address"],
  [`tautline://0.0.0.0:9208/${fingerprint}`, "has no IP address"],
  [`tautline://2001:db8::7:9208/${fingerprint}`, "has no IP address"],
  [`tautline://[2001:db8:7]:9208/${fingerprint}`, "has no IP address"],
  [`tautline://203.0.113.7/${fingerprint}`, "has no port"],
  [`tautline://203.0.113.7:0/${fingerprint}`, "has no port"],
  [`tautline://203.0.113.7:65536/${fingerprint}`, "has no port"],
  ["tautline://203.0.113.7:9208", "does not end in a fingerprint"],
  [clean.slice(0, -1), "does not end in a fingerprint"],
  [`${clean}0`, "does not end in a fingerprint"],
  [`${clean}?room=1`, "does not end in a fingerprint"],
])("connect refuses %s, which %s", async (url, fault) => {
  // With this signal, a URL that slipped through would still dial nothing.
  const attempt = connect(url, { protocol: {}, signal: AbortSignal.abort() });
  await expect(attempt).rejects.toMatchObject({ code: "bad-url", message: expect.stringContaining(fault) });
});

test("the answer has the offer's mid, the URL's address and fingerprint, and a new ufrag that is the password too", () => {
  const address = parseDirectUrl(`tautline://[2001:DB8:0::7]:80/${fingerprint}`);
  const answer = () => parseDescription(writeDirectAnswer("v=0\r\na=mid:data\r\n", address, nodeRuntime), "answer");
  const { mid, candidates, fingerprint: read, ufrag, password } = answer();
  expect([mid, candidates, read.digests[0].toString("hex")]).toEqual([
    "data",
    [{ host: "2001:db8::7", port: 80 }],
    fingerprint,
  ]);
  expect([password, ufrag === answer().ufrag]).toEqual([ufrag, false]);
});
