// What depends on real sockets. packages/testing has the rest, in virtual time and over many seeds.
import { describe, expect, test } from "vitest";
import type { Client } from "../client/node.ts";
import type { CloseReason } from "../core/index.ts";
import { range } from "../core/testing/payload.ts";
import { eventually, type Game, next, type Rig, rig } from "./testing/rig.ts";

const conditions = { rttMs: 30, loss: 0.05 };

/** Numbered reliable messages both ways. `finish` stops them and checks that each arrived once, in order. */
function chatter({ server }: Rig<undefined, undefined>, client: Client<Game>) {
  const heard: number[][] = [[], []];
  server.handle("chat", (message) => heard[0].push(Number(message)));
  client.handle("chat", (message) => heard[1].push(Number(message)));
  let count = 0;
  const timer = setInterval(() => {
    client.send("chat", `${count}`);
    server.broadcast("chat", `${count}`);
    if (++count === 5000) clearInterval(timer);
  }, 10);
  return async () => {
    clearInterval(timer);
    await eventually(() => expect(heard).toEqual([range(count), range(count)]));
  };
}

const lifeOf = (events: string[]) => events.filter((event) => /^(dis)?connect/.test(event));

describe("a player stays connected, and loses nothing,", () => {
  test("when UDP is blocked at first, then works, then dies", async () => {
    const setUp = await rig({}, conditions);
    const { relay, server } = setUp;
    relay.block({ udp: true });
    const client = await setUp.join();
    expect(client.transport).toBe("websocket");
    const finish = chatter(setUp, client);
    const room = await client.rooms.quickJoin();
    relay.block({ udp: false });
    expect(await next(client, "transport")).toBe("webrtc");
    relay.block({ udp: true });
    expect(await next(client, "transport")).toBe("websocket");
    await finish();
    expect(server.peers.get(client.id)).toMatchObject({ transport: "websocket", room: { id: room.id } });
    expect(lifeOf(setUp.events)).toEqual(["connect"]);
  });

  test("when its WebSocket is cut again and again, from the first moment", async () => {
    const setUp = await rig({}, conditions);
    const client = await setUp.join({ transports: ["websocket"] });
    const finish = chatter(setUp, client);
    for (const _ of range(4)) {
      setUp.relay.cutTcp();
      await next(client, "resumed");
    }
    await finish();
    expect(lifeOf(setUp.events)).toEqual(["connect"]);
    expect(client.stats.repairBytes).toBe(0);
  });
});

test.each(["webrtc", "websocket"] as const)(
  "a %s link that carries a corrupt frame is resumed once",
  async (transport) => {
    const setUp = await rig();
    const client = await setUp.join({ transports: [transport] });
    const { session } = setUp.server.peers.get(client.id) ?? {};
    const corrupt = () => session?.link && session.linkMessage(session.link, Uint8Array.of(0xff, 0, 0), 0, 3);
    const finish = chatter(setUp, client);
    corrupt();
    await next(client, "resumed");
    await finish();
    corrupt();
    expect((await next<CloseReason>(client, "close")).code).toBe("protocol-error");
    expect(lifeOf(setUp.events)).toEqual(["connect", "disconnect protocol-error"]);
  },
);

test("a close whose every datagram is lost still reaches the server", async () => {
  const { relay, join, server } = await rig({ resumeWindowMs: 600_000 }, { rttMs: 30 });
  const client = await join({ transports: ["webrtc"] });
  const [peer] = server.peers.values();
  const closed = next(peer, "close");
  relay.block({ udp: true });
  await client.close({ code: "quit", message: "bye" });
  expect(`${await closed}`).toBe("quit: bye");
});
