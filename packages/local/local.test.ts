import { build, type Rolldown } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { eventually, next, protocol } from "../server/testing/rig.ts";
import { createLocalServer, Refusal } from "./index.ts";

test("a local server has logins, requests and rooms that tick, and tells its clients when it closes", async () => {
  const server = createLocalServer({
    protocol,
    authenticate(token) {
      if (!token) throw new Refusal("no-name");
      return { name: token };
    },
  });
  server.handle("ask", (text, peer) => `${text}, ${peer.user.name}`);
  server.on("room", (room) => room.tick(60, () => room.broadcast("world", `${room.peers.size} here`)));
  await expect(server.connect()).rejects.toMatchObject({ code: "no-name" });
  const [ann, bob] = await Promise.all([server.connect({ token: "ann" }), server.connect({ token: "bob" })]);
  let world = "";
  ann.handle("world", (text) => (world = text));
  bob.handle("world", () => {});
  await Promise.all([ann.rooms.quickJoin(), bob.rooms.quickJoin()]);
  expect(await bob.request("ask", "hello")).toBe("hello, bob");
  await eventually(() => expect(world).toBe("2 here"));

  const closed = next(ann, "close");
  await server.close();
  expect(await closed).toMatchObject({ code: "server-closed" });
  await expect(server.connect({ token: "ann" })).rejects.toMatchObject({ code: "server-closed" });
});

test("a client's conditions delay it, and can change in play", async () => {
  const server = createLocalServer({ protocol });
  onTestFinished(() => server.close());
  server.handle("ask", (text) => text);
  const client = await server.connect({ conditions: { rttMs: 60 } });
  const startMs = performance.now();
  await client.request("ask", "");
  expect(performance.now() - startMs).toBeGreaterThanOrEqual(60);
  server.linkOf(client).set({ loss: 1 });
  expect(await next(client, "transport")).toBe("websocket");
  await expect(server.connect({ conditions: { loss: 5 } })).rejects.toThrow("5% is 0.05");
});

test("it bundles for a browser with nothing of Node's, and no package but eventemitter3", async () => {
  const { output } = (await build({
    logLevel: "silent",
    build: {
      write: false,
      rolldownOptions: { input: new URL("index.ts", import.meta.url).pathname, preserveEntrySignatures: "strict" },
    },
  })) as Rolldown.RolldownOutput;
  const [{ moduleIds, exports, code }] = output;
  const foreign = moduleIds.filter((id) => !/\/packages\/|\/eventemitter3\/|^\0rolldown/.test(id));
  expect([exports.includes("createLocalServer"), foreign]).toEqual([true, []]);
  expect(code).not.toMatch(/\b(process\.|Buffer\.|setImmediate|require\()/);
});
