import { type Codec, defineProtocol, reliable } from "tautline";
import type { Host } from "tautline/server";
import { simulate } from "tautline/testing";
import { expect, test } from "vitest";

const byte: Codec<number> = { encode: (value) => Uint8Array.of(value), decode: ([value]) => value };
const protocol = defineProtocol({ add: reliable(1, byte), total: reliable(2, byte) });

// The game. A real server, a local one and a simulated one are each a Host.
function serveGame(server: Host<typeof protocol>): void {
  server.on("room", (room) => {
    let total = 0;
    room.handle("add", (amount) => {
      total += amount;
      room.broadcast("total", total);
    });
  });
}

test("a room counts each move once, though its player drives through a tunnel", async () => {
  const sim = simulate({ protocol, seed: 1 });
  serveGame(sim.server);
  const ann = await sim.connect({ conditions: { rttMs: 100, loss: 0.1 } });
  const totals: number[] = [];
  ann.handle("total", (total) => totals.push(total));
  await sim.until(ann.rooms.quickJoin());

  sim.linkOf(ann).set({ blackout: true });
  ann.send("add", 2);
  ann.send("add", 3);
  await sim.runFor(10_000);
  expect(ann.state).toBe("reconnecting");

  sim.linkOf(ann).set({ blackout: false });
  await sim.until(() => totals.length === 2);
  expect(totals).toEqual([2, 5]);
  await sim.close();
});
