import { expect, onTestFinished, test, vi } from "vitest";
import { createOffer } from "../rtc/index.ts";
import { Watched } from "../rtc/testing/messages.ts";
import { CandidateProvider } from "../transports/node.ts";
import { rig } from "./testing/rig.ts";

const interfaces = vi.hoisted(() => ({ addresses: [] as string[] }));
vi.mock("node:os", async (original) => ({
  ...(await original<object>()),
  networkInterfaces: () => ({ eth0: interfaces.addresses.map((address) => ({ address, internal: false })) }),
}));

const PUBLIC = ["203.0.113.7", "2001:db8::7"];
const PRIVATE = ["10.0.0.5", "172.17.0.1", "192.168.1.5", "100.64.0.5", "169.254.0.5", "fd00::5"];

async function hostsFor(addresses: string[], isOutside?: boolean): Promise<string[]> {
  interfaces.addresses = addresses;
  const provider = await CandidateProvider.create([], { host: "::", port: 9208 });
  return provider.candidates(addresses[0], isOutside).map(({ host }) => host);
}

test("of the machine's addresses an outsider gets the public ones, even from behind many private ones", async () => {
  const bridges = [18, 19, 20].map((each) => `172.${each}.0.1`);
  expect(await hostsFor([...PRIVATE, ...bridges, ...PUBLIC], true)).toEqual(PUBLIC);
  expect(await hostsFor([...PRIVATE, ...PUBLIC])).toEqual([...PRIVATE, ...PUBLIC]);
  expect(await hostsFor(PRIVATE, true)).toEqual(PRIVATE);
});

// Only the answer is read: the offer's end is never given it, and the server sends nothing unasked.
test.each<[string[], Record<string, string>, "outside" | "local"]>([
  [[], {}, "local"],
  [["127.0.0.1"], { "x-forwarded-for": "198.51.100.9" }, "outside"],
  [["127.0.0.1"], { "x-forwarded-for": "2001:db8:1::9" }, "outside"],
  [["127.0.0.1"], { "x-forwarded-for": "192.168.1.9" }, "local"],
  [["127.0.0.1"], { "x-forwarded-for": "100.100.0.9" }, "local"],
  [["127.0.0.1"], { "x-forwarded-for": "fd00::9" }, "local"],
  [[], { "x-forwarded-for": "198.51.100.9:4000, 10.0.0.2" }, "outside"],
  [[], { "x-real-ip": "198.51.100.9" }, "outside"],
  [[], { "x-forwarded-for": "unknown, ::ffff:192.168.1.9" }, "local"],
])("with trustedProxies %j, a login with %j is %s", async (trustedProxies, headers, place) => {
  const all = ["192.168.1.5", "203.0.113.7"];
  const { url } = await rig({ trustedProxies, publicAddress: all });
  const { offer, link } = createOffer(new Watched());
  onTestFinished(() => link.close());
  const body = JSON.stringify({ wire: 1, offer });
  const { answer } = await (await fetch(`${url}/tautline`, { method: "POST", headers, body })).json();
  const announced = [...answer.matchAll(/^a=candidate:(?:\S+ ){4}(\S+)/gm)].map((match) => match[1]);
  expect(announced).toEqual(place === "outside" ? ["203.0.113.7"] : all);
});
