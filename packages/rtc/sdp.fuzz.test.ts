import fc from "fast-check";
import { expect, test } from "vitest";
import { TautlineError } from "../bytes/index.ts";
import { createCredentials, type Description, parseDescription, writeAnswer } from "./sdp.ts";
import { edits, mutate, noise, rounds } from "./testing/mutate.ts";
import { BROWSER_OFFER } from "./testing/offers.ts";

const local = createCredentials(8);
const candidates = ["127.0.0.1", "::1"].map((host) => ({ host, port: 9208 }));
const answerTo = (offer: Description) => writeAnswer(local, new Uint8Array(32), offer, candidates);

test.each([
  ["offer", BROWSER_OFFER],
  ["answer", answerTo(parseDescription(BROWSER_OFFER, "offer"))],
] as const)("a changed or random %s is refused with its code, or gives a well-formed answer", (kind, valid) => {
  let accepted = 0;
  const input = fc.oneof(
    edits.map((changes) => mutate(Buffer.from(valid), changes).toString()),
    fc.shuffledSubarray(valid.split("\r\n")).map((lines) => lines.join("\n")),
    noise.map((bytes) => Buffer.from(bytes).toString()),
  );
  const property = fc.property(input, (sdp) => {
    let description: Description;
    try {
      description = parseDescription(sdp, kind);
    } catch (error) {
      return error instanceof TautlineError && error.code === `bad-${kind}`;
    }
    accepted++;
    return /^([a-z]=[ -~]+\r\n){17,18}$/.test(answerTo(description));
  });
  fc.assert(property, rounds(4000));
  expect(accepted).toBeGreaterThan(0);
});
