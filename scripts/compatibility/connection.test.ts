import { describe, expect, type TestContext, test } from "vitest";
import { indexOf, payload, range } from "../../packages/core/testing/payload.ts";
import { eventually } from "../../packages/server/testing/rig.ts";
import { PAIRINGS } from "./builds.ts";
import { dial, LOSSY, protocolOf, serve } from "./stage.ts";

const LANES = ["ordered", "bulk", "loose", "bare", "newest"];
/** From a few bytes to several datagrams. */
const sized = (index: number) => payload(index, [4, 60, 300, 2500][index % 4]);

/** The indexes of the payloads that an end handles, by message. A damaged payload leaves its error in the list. */
function inbox(end) {
  const lists = Object.fromEntries(LANES.map((lane) => [lane, []]));
  for (const lane of LANES) {
    end.handle(lane, (bytes) => {
      try {
        lists[lane].push(indexOf(bytes));
      } catch (error) {
        lists[lane].push(error);
      }
    });
  }
  return lists;
}

/** The named events of an emitter, each with its first value. */
function record(emitter, ...names: string[]) {
  const events = [];
  for (const name of names) emitter.on(name, (...values) => events.push([name, ...values.slice(0, 1)]));
  return events;
}

const CASES = PAIRINGS.flatMap((pairing) => ["webrtc", "websocket"].map((transport) => ({ ...pairing, transport })));

// These tests mostly wait for the network, so they run side by side.
describe.for(CASES)("$name, on $transport", { concurrent: true }, ({ clientBuild, serverBuild, transport }) => {
  async function start(context: TestContext, options = {}) {
    const stage = await serve(context, serverBuild, () => ({ protocol: protocolOf(serverBuild), ...options }));
    const join = async (more = {}) => {
      const settings = { protocol: protocolOf(clientBuild), transports: [transport], ...more };
      const client = await dial(context, clientBuild, stage.relay, settings);
      await eventually(() => expect(stage.server.peers.has(client.id)).toBe(true));
      const peer = stage.server.peers.get(client.id);
      expect([client.transport, peer.transport]).toEqual([transport, transport]);
      return { client, peer };
    };
    return { ...stage, join };
  }

  const modes = transport === "webrtc" ? ["adaptive", "off", { data: 4, parity: 2 }] : ["adaptive"];
  test.for(modes)("every lane keeps its promise both ways, with FEC %j", async (fec, context) => {
    const { server, relay, errors, join } = await start(context, { fec, limits: { clientMessageBytes: 200_000 } });
    const { client, peer } = await join({ fec });
    const inboxes = [inbox(server), inbox(client)];
    for (const end of [client, peer]) for (const index of range(2)) end.send("bulk", payload(index, 200_000));

    // Any unreliable message may be lost, so rounds go on until enough of each size have come.
    let rounds = 0;
    await eventually(() => {
      for (const lane of ["ordered", "loose", "bare", "newest"])
        for (const end of [client, peer]) end.send(lane, sized(rounds));
      rounds++;
      for (const { loose, bare, newest } of inboxes) {
        for (const list of [loose, bare, newest]) {
          for (const size of range(4)) expect(list.filter((index) => index % 4 === size).length).toBeGreaterThan(10);
        }
      }
      if (transport === "webrtc" && fec !== "off")
        for (const end of [client, peer]) expect(end.stats.fecRecoveries).toBeGreaterThan(0);
    });
    await eventually(() => {
      for (const { ordered, bulk } of inboxes)
        expect({ ordered, bulk }).toEqual({ ordered: range(rounds), bulk: [0, 1] });
    });
    for (const { loose, bare, newest } of inboxes) {
      const onceEach = (list) => range(rounds).filter((index) => list.includes(index));
      for (const list of [loose, bare]) expect(list.toSorted((a, b) => a - b)).toEqual(onceEach(list));
      expect(newest).toEqual(onceEach(newest));
    }
    for (const { stats } of [client, peer]) {
      expect(stats.drops).toMatchObject({ malformed: 0, unhandled: 0, direction: 0, undecodable: 0 });
      expect(stats.rttMs).toBeGreaterThan(LOSSY.rttMs / 2);
    }
    if (transport === "webrtc") for (const way of [relay.up, relay.down]) expect(way.stats.dropped).toBeGreaterThan(0);
    expect(errors).toEqual([]);
  });

  test("requests get their own replies and refusals", async (context) => {
    const { server, errors, join } = await start(context);
    const held = [];
    server.handle("ask", (question) => {
      if (question === "refuse") throw new serverBuild.server.Refusal("too-poor", "Pas assez d'écus");
      if (question === "throw") throw new Error("a secret");
      // Answers three at a time, the last first.
      return new Promise((resolve) => {
        if (held.unshift(() => resolve(`${question}!`)) === 3) for (const answer of held) answer();
      });
    });
    server.handle("mirror", (bytes) => payload(indexOf(bytes) + 1, bytes.length));
    const { client } = await join();
    const ask = (question) => client.request("ask", question, { timeoutMs: 30_000 }).catch((error) => error);

    expect(await Promise.all(["a", "", "雪"].map(ask))).toEqual(["a!", "!", "雪!"]);
    const mirror = async (index) => indexOf(await client.request("mirror", sized(index), { timeoutMs: 30_000 })) - 1;
    expect(await Promise.all(range(300).map(mirror))).toEqual(range(300));
    const [refusal, failure] = await Promise.all(["refuse", "throw"].map(ask));
    expect(refusal).toBeInstanceOf(clientBuild.core.Refusal);
    expect(refusal).toMatchObject({ code: "too-poor", message: "Pas assez d'écus" });
    expect(failure.code).toBe("internal-error");
    expect(errors).toEqual([new Error("a secret")]);
  });

  test("a login carries its token and version, and is refused by name", async (context) => {
    const authenticate = (token) => {
      if (token === "banned") throw new serverBuild.server.Refusal("banned", "Until Friday");
      return token === "sésame" && { name: "ann" };
    };
    const { server, join } = await start(context, { authenticate, version: 3 });
    const refused = (options, error) => expect(join(options)).rejects.toMatchObject(error);
    await Promise.all([
      refused({ token: "banned", version: 3 }, { code: "banned", message: "Until Friday" }),
      refused({ token: "wrong", version: 3 }, { code: "unauthorized" }),
      refused({ version: 3 }, { code: "unauthorized" }),
      refused({ token: "sésame", version: 2 }, { code: "version-mismatch" }),
      refused({ token: "sésame" }, { code: "version-mismatch" }),
    ]);
    const { peer } = await join({ token: "sésame", version: 3 });
    expect([peer.user, server.peers.size]).toEqual([{ name: "ann" }, 1]);
  });

  test("rooms are made, listed, watched, joined and left", async (context) => {
    const { server, errors, join } = await start(context);
    const [ann, bob, eve] = (await Promise.all([join(), join(), join()])).map(({ client }) => client);
    const news = record(ann, "join", "leave");
    let watched: unknown;
    const stopWatching = eve.rooms.watch((rooms) => (watched = rooms));
    await eventually(() => expect(watched).toEqual([]));

    const made = await ann.rooms.create({ name: "Café", maxPlayers: 2, password: "sésame" });
    const den = { id: [...server.rooms][0].id, name: "Café", maxPlayers: 2, locked: true };
    expect(made).toMatchObject({ ...den, players: 1, playerIds: [ann.id] });
    expect(await bob.rooms.list()).toMatchObject([{ ...den, players: 1 }]);
    await expect(bob.rooms.join(den.id, { password: "no" })).rejects.toMatchObject({ code: "wrong-password" });
    await expect(bob.rooms.join("nowhere")).rejects.toMatchObject({ code: "room-not-found" });
    const full = { ...den, players: 2, playerIds: [ann.id, bob.id] };
    expect(await bob.rooms.join(den.id, { password: "sésame" })).toMatchObject(full);
    await expect(eve.rooms.join(den.id, { password: "sésame" })).rejects.toMatchObject({ code: "room-full" });
    await eventually(() => expect([ann.room, watched]).toMatchObject([full, [{ ...den, players: 2 }]]));

    const open = await eve.rooms.quickJoin({ name: "Open", maxPlayers: 5 });
    expect(open).toMatchObject({ name: "Open", maxPlayers: 5, locked: false, playerIds: [eve.id] });
    await bob.rooms.leave();
    expect([bob.room, server.peers.get(bob.id).room]).toEqual([undefined, undefined]);
    await eventually(() => expect(news.flat()).toEqual(["join", bob.id, "leave", bob.id]));
    expect(ann.room).toMatchObject({ players: 1, playerIds: [ann.id] });
    expect(await bob.rooms.quickJoin()).toMatchObject({ id: open.id, playerIds: [eve.id, bob.id] });

    server.rooms.get(den.id).dispose();
    await eventually(() => expect([ann.room, watched]).toMatchObject([undefined, [{ id: open.id, players: 2 }]]));
    stopWatching();
    const seats = record(ann, "room");
    server.rooms.get(open.id).add(server.peers.get(ann.id));
    await eventually(() =>
      expect(seats).toMatchObject([["room", { id: open.id, playerIds: [eve.id, bob.id, ann.id] }]]),
    );
    expect(errors).toEqual([]);
  });

  test("a connection resumes on a new link with nothing reliable lost, doubled or reordered", async (context) => {
    const { server, relay, errors, join } = await start(context);
    const { client, peer } = await join();
    const { id } = await client.rooms.create({ name: "kept" });
    const inboxes = [inbox(server), inbox(client)];
    const asked = [];
    server.handle("ask", (question) => `${question} ${asked.push(question)}`);
    let sent = 0;
    const whileSending = (check) =>
      eventually(() => {
        for (const end of [client, peer]) end.send("ordered", sized(sent));
        sent++;
        check();
      });

    await whileSending(() => inboxes.forEach(({ ordered }) => void expect(ordered.length).toBeGreaterThan(20)));
    const events = [client, peer].map((end) => record(end, "reconnecting", "resumed", "close"));
    const oldLink = peer.linkAddress;
    // The flow stays dark for good, so the old link cannot be the one that answers.
    if (transport === "webrtc") for (const flow of relay.flows) flow.set({ blackout: true });
    else relay.cutTcp();
    for (const end of [client, peer]) end.send("bulk", payload(0, 60_000));
    const reply = client.request("ask", "during", { timeoutMs: 50_000 });
    await whileSending(() => expect(events[0].flat()).toContain("resumed"));

    expect(await reply).toBe("during 1");
    await eventually(() => {
      for (const { ordered, bulk } of inboxes) expect({ ordered, bulk }).toEqual({ ordered: range(sent), bulk: [0] });
      expect([client.state, peer.state]).toEqual(["connected", "connected"]);
    });
    expect(events[0].slice(0, 2).flat()).toEqual(["reconnecting", "resumed"]);
    expect(events.flat(2)).not.toContain("close");
    expect(peer.linkAddress).not.toBe(oldLink);
    expect([client.room.id, peer.room.id, asked, errors]).toEqual([id, id, ["during"], []]);
  });

  test("each end hears why the other closed, after its last messages", async (context) => {
    const { server, join } = await start(context);
    const players = await Promise.all(range(5).map(() => join()));
    const closes = players.map(({ client, peer }) => [record(client, "close"), record(peer, "close")]);
    const inboxes = [inbox(server), inbox(players[2].client)];
    const closedWith = (index, reason) =>
      eventually(() => expect(closes[index]).toMatchObject([[["close", reason]], [["close", reason]]]));
    for (const end of [players[0].client, players[2].peer])
      for (const index of range(20)) end.send("ordered", sized(index));

    players[0].client.close({ code: "rage-quit", message: "Adiós" });
    players[1].client.close();
    players[2].peer.close({ code: "cheating", message: "Trop rapide" });
    players[3].peer.close("Idle");
    await closedWith(0, { code: "rage-quit", message: "Adiós" });
    await closedWith(1, { code: "client-closed" });
    await closedWith(2, { code: "cheating", message: "Trop rapide" });
    await closedWith(3, { code: "kicked", message: "Idle" });
    expect(inboxes.map(({ ordered }) => ordered)).toEqual([range(20), range(20)]);
    await server.close("Maintenance");
    await closedWith(4, { code: "server-closed", message: "Maintenance" });
  });
});

test.concurrent.for(PAIRINGS)(
  "$name: a client without UDP falls back, and moves up when it can",
  async (pairing, context) => {
    const { clientBuild, serverBuild } = pairing;
    const { server, relay } = await serve(context, serverBuild, () => ({ protocol: protocolOf(serverBuild) }));
    relay.block({ udp: true });
    const client = await dial(context, clientBuild, relay, { protocol: protocolOf(clientBuild) });
    expect(client.transport).toBe("websocket");
    const received = inbox(server);
    relay.block({ udp: false });
    let sent = 0;
    await eventually(() => {
      client.send("ordered", sized(sent++));
      expect([client.transport, server.peers.get(client.id).transport]).toEqual(["webrtc", "webrtc"]);
    });
    await eventually(() => expect(received.ordered).toEqual(range(sent)));
  },
);
