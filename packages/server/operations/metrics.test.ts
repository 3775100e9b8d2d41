import { createSocket } from "node:dgram";
import { Registry } from "prom-client";
import { expect, onTestFinished, test } from "vitest";
import { twoNodes } from "../testing/cluster.ts";
import { eventually, rig } from "../testing/rig.ts";

function parse(text: string): Record<string, number> {
  return Object.fromEntries([...text.matchAll(/^tautline_(\S+) (\S+)$/gm)].map(([, name, value]) => [name, +value]));
}

test("metrics count peers, refusals, traffic and drops, and keep what closed peers did", async () => {
  const { server, url, join } = await rig({ metrics: true, authenticate: (token) => token });
  const scrape = async () => parse(await (await fetch(`${url}/metrics`)).text());
  const client = await join({ token: "ann", transports: ["webrtc"] });
  await expect(join()).rejects.toThrow();
  client.send("blob", new Uint8Array(20_000));
  const socket = createSocket("udp4");
  onTestFinished(() => void socket.close());
  socket.send(Uint8Array.of(255), server.port, "127.0.0.1");
  await eventually(async () =>
    expect(await scrape()).toMatchObject({
      'peers{transport="webrtc"}': 1,
      'refusals_total{code="unauthorized"}': 1,
      'drops_total{cause="unhandled"}': 1,
      'endpoint_drops_total{cause="unknown-protocol"}': 1,
      'rtt_seconds{q="0.99"}': expect.any(Number),
    }),
  );

  await client.close({ code: "a code of the player's own" });
  await eventually(async () =>
    expect(await scrape()).toMatchObject({
      'peers{transport="webrtc"}': 0,
      connects_total: 1,
      'disconnects_total{code="other"}': 1,
      'drops_total{cause="unhandled"}': 1,
      'bytes_total{direction="received"}': expect.toSatisfy((bytes) => bytes > 20_000),
    }),
  );
});

test("there are no routes unless asked for, and a token guards the metrics", async () => {
  const plain = await rig();
  for (const path of ["/health", "/metrics"]) expect((await fetch(plain.url + path)).status).toBe(404);
  const [{ url }] = await twoNodes({ metrics: { path: "/m", token: "for-the-scraper" } });
  const get = (token: string) => fetch(`${url}/m`, { headers: { authorization: `Bearer ${token}` } });
  expect((await get("wrong")).status).toBe(401);
  await eventually(async () =>
    expect(parse(await (await get("for-the-scraper")).text())).toMatchObject({ directory_up: 1, nodes: 2 }),
  );
});

test("a game's own registry holds one server's metrics while that listens", async () => {
  const registry = new Registry();
  const { server, url } = await rig({ metrics: { registry, path: false } });
  await expect(rig({ metrics: { registry } })).rejects.toThrow(/give each server its own/);
  expect(parse(await registry.metrics())).toMatchObject({ rooms: 0 });
  expect((await fetch(`${url}/metrics`)).status).toBe(404);
  await server.close();
  expect(registry.getMetricsAsArray()).toEqual([]);
});
