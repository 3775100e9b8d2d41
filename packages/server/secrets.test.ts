import { inspect } from "node:util";
import { expect, test } from "vitest";
import { createServer } from "./index.ts";
import { protocol, rig } from "./testing/rig.ts";

test("an error of authenticate is logged without the token, wherever it has it", async () => {
  const token = "a'hidden\"token\\1";
  const { join, logged } = await rig({
    authenticate(given) {
      const cause = { request: { url: `/check?token=${encodeURIComponent(given as string)}`, given } };
      throw new Error(`could not check ${given}`, { cause });
    },
  });
  await expect(join({ token })).rejects.toMatchObject({ code: "internal-error" });
  const text = inspect(logged, { depth: 9 });
  expect(text).toContain("could not check [token]");
  expect(text).not.toContain("hidden");
});

test("logging a peer or its room shows no key, token or password", async () => {
  const { server, join } = await rig({ authenticate: () => "ann" });
  const client = await join({ token: "the-token" });
  await client.rooms.create({ name: "den", password: "the-password" });
  const [peer] = server.peers.values();
  const text = inspect(peer, { depth: 6 });
  expect(text).toContain("den");
  for (const secret of [peer.session.key, "the-token", "the-password"]) expect(text).not.toContain(secret);
});

test("a logger that throws harms nobody, and one that lacks a level is refused", async () => {
  const fail = (): never => {
    throw new Error("the disk is full");
  };
  const { server, join } = await rig({ logger: { warn: fail, error: fail } });
  server.handle("ask", (text) => text || fail());
  const client = await join();
  await expect(client.request("ask", "")).rejects.toMatchObject({ code: "internal-error" });
  expect(await client.request("ask", "fine")).toBe("fine");
  expect(() => createServer({ protocol, logger: { warn: fail } as never })).toThrow(/logger.error/);
});
