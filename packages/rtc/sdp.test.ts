import { expect, test } from "vitest";
import { orderCandidates } from "./ice-client.ts";
import { createCredentials, parseDescription, writeAnswer } from "./sdp.ts";
import { BROWSER_OFFER } from "./testing/offers.ts";

const offer = parseDescription(BROWSER_OFFER, "offer");
const answerWith = (...hosts: string[]) =>
  writeAnswer(
    createCredentials(8),
    new Uint8Array(32),
    offer,
    hosts.map((host) => ({ host, port: 9208 })),
  );

test("reads an offer and ignores its candidates", () => {
  expect(offer).toMatchObject({ ufrag: "a+/9", mid: "data", sctpPort: 5001, candidates: [] });
  expect(offer.fingerprint).toEqual({ hash: "sha256", digests: [Buffer.alloc(32, 0xab)] });
});

test("answers as ICE-lite with the offer's mid, and echoes nothing else", () => {
  const answer = answerWith("127.0.0.1", "0:0::1");
  expect(answer).toContain("a=group:BUNDLE data\r\na=ice-lite\r\n");
  expect(answer).not.toMatch(/sctp-init|127\.0\.0\.7/);
  expect(parseDescription(answer, "answer").candidates.map(({ host }) => host)).toEqual(["127.0.0.1", "::1"]);
});

test.each([
  ["no text", ""],
  ["too much text", BROWSER_OFFER + "a=x\r\n".repeat(4000)],
  ["a second section", `${BROWSER_OFFER}m=audio 9 UDP/TLS/RTP/SAVPF 0\r\n`],
  ["a weak hash", BROWSER_OFFER.replace("sha-256", "sha-1")],
  ["a short fingerprint", BROWSER_OFFER.replace("AB:", "")],
  ["a short password", BROWSER_OFFER.replace("0123456789abcdef", "")],
  ["the DTLS client's role", BROWSER_OFFER.replace("actpass", "active")],
  ["a line break in its mid", BROWSER_OFFER.replace("mid:data", "mid:0\ra=x")],
  ["an impossible port", BROWSER_OFFER.replace("5001", "70000")],
  ["no room for our largest message", `${BROWSER_OFFER}a=max-message-size:1099\r\n`],
])("refuses an offer with %s", (_, sdp) => {
  expect(() => parseDescription(sdp, "offer")).toThrow(expect.objectContaining({ code: "bad-offer" }));
});

test.each([0, 1100, 1073741823])("takes an offer whose largest message is %i, where 0 is no limit", (size) => {
  expect(parseDescription(`${BROWSER_OFFER}a=max-message-size:${size}\r\n`, "offer")).toEqual(offer);
});

test("refuses to announce a name, or nothing", () => {
  for (const hosts of [["localhost"], []]) {
    expect(() => answerWith(...hosts)).toThrow(expect.objectContaining({ code: "bad-option" }));
  }
});

test.each([
  ["localhost", ["127.0.0.1", "::1"]],
  ["[::1]", ["::1", "127.0.0.1"]],
  ["192.0.2.2", ["192.0.2.2", "192.0.2.1", "127.0.0.1", "::1"]],
  [undefined, ["192.0.2.1", "127.0.0.1", "::1", "192.0.2.2"]],
])("orders candidates for the preferred host %s", (preferred, expected) => {
  const candidates = ["192.0.2.1", "127.0.0.1", "::1", "192.0.2.2"].map((host) => ({ host, port: 1 }));
  expect(orderCandidates(candidates, preferred).map(({ host }) => host)).toEqual(expected);
});
