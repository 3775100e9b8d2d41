import { expect, test } from "vitest";
import { createServer } from "./index.ts";
import { protocol, rig } from "./testing/rig.ts";

const [SITE, OTHER] = ["https://game.example", "https://other.example"];

/** The refusal's code, and the origin that may read the answer to a request with cookies. */
async function logIn(url: string, origin: string, hello: object) {
  const body = JSON.stringify({ wire: 1, ...hello });
  const response = await fetch(`${url}/tautline`, { method: "POST", body, headers: { origin, cookie: "session=ann" } });
  const allows = response.headers.get("access-control-allow-credentials") === "true";
  return [(await response.json()).code, allows && response.headers.get("access-control-allow-origin")];
}

test("credentials need origins that are the game's own", () => {
  expect(() => createServer({ protocol, credentials: true })).toThrow(/set origins/);
  expect(() => createServer({ protocol, credentials: true, origins: [SITE, "null"] })).toThrow(/"null"/);
  expect(() => createServer({ protocol, credentials: "yes", origins: [SITE] })).toThrow(/true or false/);
});

test("another site's cookies never reach authenticate", async () => {
  const cookies = [];
  const authenticate = (_, { headers }) => cookies.push(headers.cookie);
  const { url } = await rig({ origins: [SITE], credentials: true, authenticate });
  expect(await logIn(url, SITE, { credentials: true })).toEqual([undefined, SITE]);
  expect((await logIn(url, OTHER, { credentials: true }))[0]).toBe("origin-refused");
  expect(cookies).toEqual(["session=ann"]);
});

test("without credentials a page that sends cookies can read only that it may not", async () => {
  const { url } = await rig({ origins: [SITE], authenticate: (token) => token });
  expect(await logIn(url, OTHER, { credentials: true })).toEqual(["origin-refused", OTHER]);
  expect(await logIn(url, SITE, { credentials: true, token: "ann" })).toEqual(["credentials-refused", SITE]);
  expect(await logIn(url, SITE, { token: "ann" })).toEqual([undefined, false]);
  expect(await logIn(url, SITE, {})).toEqual(["unauthorized", false]);
});
