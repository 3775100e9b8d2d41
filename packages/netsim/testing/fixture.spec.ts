import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, test } from "../playwright.ts";

test.use({ conditions: { loss: 1 } });

test("the browser's TCP and UDP reach the relay, under the given conditions", async ({ page, relay }) => {
  const server = createServer((request, response) => response.end(request.headers["user-agent"]));
  await once(server.listen(0, "127.0.0.1"), "listening");
  relay.setTarget({ port: (server.address() as AddressInfo).port });
  await page.goto(relay.url);
  await expect(page.locator("body")).toHaveText("mine");

  const candidate = await page.evaluate(async (port) => {
    const connection = new RTCPeerConnection({ iceServers: [{ urls: `stun:127.0.0.1:${port}` }] });
    Object.assign(window, { connection, channel: connection.createDataChannel("game") });
    await connection.setLocalDescription();
    return new Promise((resolve) => connection.addEventListener("icecandidate", (e) => resolve(e.candidate?.address)));
  }, relay.port);
  expect(candidate).not.toMatch(/\.local$/);
  await expect.poll(() => relay.up.stats.dropped, { timeout: 20_000 }).toBeGreaterThan(0);
  server.close();
});
