import { describe, expect, vi } from "vitest";
import { Refusal } from "../core/index.ts";
import { MessageSender } from "../host/peers/message-sender.ts";
import { Summoner } from "../host/rooms/summoner.ts";
import {
  expectAgreement,
  expectOneMatch,
  GOOD_LINK,
  gather,
  outcomes,
  type Player,
  players,
  recordMatches,
  testQueues,
  Wait,
} from "./testing/queues.ts";
import type { Scene, SceneOptions } from "./testing/scene.ts";

const idsOf = (some: Player[]): string[] => some.map(({ id }) => id).sort();
const teamOf = ({ id, room }: Player): string[] | undefined =>
  room?.teams?.find((team) => team.includes(id))?.toSorted();

async function rated(scene: Scene, ...ratings: number[]): Promise<Player[]> {
  const joined: Player[] = [];
  for (const rating of ratings) joined.push(await scene.join({ token: `${rating}`, ...GOOD_LINK }));
  return joined;
}

/** Their pages stay connected, and answer no summons. */
function silence(...silent: Player[]): void {
  const { send } = MessageSender.prototype;
  vi.spyOn(MessageSender.prototype, "send").mockImplementation(function (this: MessageSender, session, type, ...rest) {
    const isLost = type === this.registry.control["rooms.summoned"] && silent.some(({ id }) => id === session.id);
    return isLost || send.call(this, session, type, ...rest);
  });
}

describe("a match", () => {
  testQueues("is a closed, unlisted room that knows its teams, and that no stranger gets into", {}, async (scene) => {
    const { sim, server } = scene;
    const [ann, bob, stranger] = await players(scene, 3);
    const announced: unknown[] = [];
    server.once("room", ({ queue, teams, open, listed }) => announced.push(queue, teams?.toSorted(), open, listed));
    await expectOneMatch(scene, [new Wait(ann), new Wait(bob)]);
    expect(announced).toEqual(["duel", [[ann.id], [bob.id]].sort(), false, false]);
    const { id, code } = ann.room ?? expect.unreachable();
    await sim.until(bob.rooms.leave());
    await expect(sim.until(stranger.rooms.join(id))).rejects.toMatchObject({ code: "room-not-found" });
    await expect(sim.until(stranger.rooms.joinByCode(`${code}`))).rejects.toMatchObject({ code: "room-closed" });
    expect((await sim.until(stranger.rooms.quickJoin({ name: "duel" }))).id).not.toBe(id);
    const late = new Wait(stranger);
    await sim.runFor(2000);
    expect([late.outcome, ann.room?.playerIds]).toEqual(["waiting", [ann.id]]);
  });

  testQueues("pairs the nearest ratings", {}, async (scene) => {
    const [a, b, c, d] = (await rated(scene, 1000, 1090, 1010, 1080)).map((player) => new Wait(player));
    await expectOneMatch(scene, [a, c]);
    await expectOneMatch(scene, [b, d]);
  });

  testQueues("reaches further with waiting, up to maxRange", {}, async (scene) => {
    const [low, high, far] = (await rated(scene, 1000, 1200, 1701)).map((player) => new Wait(player));
    await scene.sim.runFor(3900);
    expect(low.outcome).toBe("waiting");
    await expectOneMatch(scene, [low, high], 600);
    const again = new Wait(high.player);
    await scene.sim.runFor(20_000);
    expect([again.outcome, far.outcome]).toEqual(["waiting", "waiting"]);
  });

  testQueues("evens out its teams", {}, async (scene) => {
    const four = await rated(scene, 1000, 1010, 1080, 1090);
    await expectOneMatch(
      scene,
      four.map((player) => new Wait(player, "doubles")),
    );
    expect(teamOf(four[0])).toEqual(idsOf([four[0], four[3]]));
  });

  testQueues("waits for space under limits.rooms", { limits: { rooms: 1 } }, async (scene) => {
    const blocker = scene.server.rooms.create({ name: "blocker" });
    const waits = (await players(scene, 2)).map((player) => new Wait(player));
    const summon = vi.mocked(Summoner.prototype.summon);
    await scene.sim.runFor(3000);
    expect([waits[0].outcome, summon.mock.calls.length]).toEqual(["waiting", 0]);
    blocker.dispose();
    await expectOneMatch(scene, waits);
  });
});

describe("a player who cannot come", () => {
  testQueues("is replaced by the next waiter, while the other keeps its room and its turn", {}, async (scene) => {
    const [ann, gone, ...later] = await players(scene, 4, GOOD_LINK);
    const { id } = await scene.sim.until(ann.rooms.create({ name: "lobby" }));
    silence(gone);
    const waits = [new Wait(ann), new Wait(gone)];
    await scene.sim.runFor(1000);
    expect(ann.room?.id).toBe(id);
    scene.sim.closePage(gone);
    const [next] = later.map((player) => new Wait(player));
    await expectOneMatch(scene, [waits[0], next], 1000);
    expect(waits[1].outcome).toBe("closed");
  });

  const hasty = { limits: { handshakeTimeoutMs: 1000, admitTimeoutMs: 1000 } };
  testQueues("and stays silent gets match-missed, together with any other such", hasty, async (scene) => {
    const six = await players(scene, 6, GOOD_LINK);
    silence(six[0], six[1]);
    const waits = six.map((player) => new Wait(player, "doubles"));
    await expectOneMatch(scene, waits.slice(2), 6000);
    expect(await outcomes(scene, waits.slice(0, 2))).toEqual(["match-missed", "match-missed"]);
  });

  testQueues("is passed over while it is interrupted, and keeps its place", {}, async (scene) => {
    const { sim } = scene;
    const [away, ...others] = await players(scene, 5, GOOD_LINK);
    const first = new Wait(away);
    await sim.runFor(500);
    sim.linkOf(away).set({ blackout: true });
    await scene.passSomeTime(3000);
    await expectOneMatch(scene, [new Wait(others[0]), new Wait(others[1])], 5000);
    sim.linkOf(away).set({ blackout: false });
    await scene.next(scene.server, "resumed");
    await expectOneMatch(scene, [first, others.slice(2).map((player) => new Wait(player))[0]]);
  });

  const admit: SceneOptions["admit"] = (_, __, { banned }) => {
    if (banned) throw new Refusal("banned", "Not you");
  };
  testQueues("because admit refuses it gets that refusal, and no empty room is left", { admit }, async (scene) => {
    const [ann, bad, bob] = await players(scene, 3);
    const first = new Wait(ann);
    expect(await outcomes(scene, [new Wait(bad, "duel", { options: { banned: true } })])).toEqual(["banned"]);
    expect([first.outcome, scene.server.rooms.size]).toEqual(["waiting", 0]);
    await expectOneMatch(scene, [first, new Wait(bob)]);
  });

  const slow: SceneOptions["admit"] = (_, __, { slow }) => (slow ? new Promise(() => {}) : true);
  testQueues("and drops while it is being admitted leaves the other where it was", { admit: slow }, async (scene) => {
    const [ann, gone, bob] = await players(scene, 3, GOOD_LINK);
    const { id } = await scene.sim.until(ann.rooms.create({ name: "lobby" }));
    const first = new Wait(ann);
    new Wait(gone, "duel", { options: { slow: true } });
    await scene.next(scene.server, "room");
    scene.sim.closePage(gone);
    await scene.sim.runFor(500);
    expect([first.outcome, ann.room?.id, scene.server.rooms.size]).toEqual(["waiting", id, 1]);
    await expectOneMatch(scene, [first, new Wait(bob)], 1000);
  });

  testQueues("after a reload waits no longer, though its seat was held", { holdSeatMs: 5000 }, async (scene) => {
    const [ann, bob] = await players(scene, 2, { rejoin: true, ...GOOD_LINK });
    const before = new Wait(ann);
    await scene.sim.runFor(500);
    const reloaded = await scene.sim.reload(ann);
    const other = new Wait(bob);
    await scene.sim.runFor(1000);
    expect([before.outcome, other.outcome, reloaded.id]).toEqual(["closed", "waiting", ann.id]);
    await expectOneMatch(scene, [other, new Wait(reloaded)], 1000);
  });
});

describe("a party", () => {
  testQueues("is brought along by one caller, and makes one team", {}, async (scene) => {
    const [ann, bob, ...others] = await players(scene, 4);
    await gather(scene, ann, bob);
    const wait = new Wait(ann, "doubles");
    await scene.sim.until(() => bob.room?.waitingFor === "doubles");
    await expectOneMatch(scene, [wait, ...others.map((player) => new Wait(player, "doubles"))]);
    await scene.sim.until(() => bob.room?.id === wait.room?.id);
    expect([teamOf(bob), scene.server.rooms.size]).toEqual([idsOf([ann, bob]), 1]);
  });

  testQueues("shares its wait with a member whose call crosses the summons", {}, async (scene) => {
    const { sim } = scene;
    for (const callAtMs of [200, 300, 400, 500]) {
      const [ann, ...others] = await players(scene, 3, GOOD_LINK);
      const bob = await scene.join({ conditions: { rttMs: 300 } });
      await gather(scene, ann, bob);
      await sim.runFor(500);
      const waits = [ann, ...others].map((player) => new Wait(player, "doubles"));
      await sim.runFor(callAtMs + scene.between(0, 100));
      await expectOneMatch(scene, [...waits, new Wait(bob, "doubles")]);
    }
    // None of the late callers is still in the queue, to hold up the next match.
    await sim.runFor(500);
    await expectOneMatch(
      scene,
      (await players(scene, 4, GOOD_LINK)).map((player) => new Wait(player, "doubles")),
      500,
    );
  });

  testQueues("is cancelled for all by any caller", {}, async (scene) => {
    const [ann, bob] = await players(scene, 2, GOOD_LINK);
    await gather(scene, ann, bob);
    const waits = [new Wait(ann, "doubles"), new Wait(bob, "doubles")];
    await scene.sim.runFor(500);
    waits[1].abort();
    expect(await outcomes(scene, waits)).toEqual(["queue-cancelled", "aborted"]);
    await scene.sim.until(() => ann.room?.waitingFor === undefined);
  });

  testQueues("waits on when one of its callers calls again", {}, async (scene) => {
    const [ann, bob, ...others] = await players(scene, 4, GOOD_LINK);
    await gather(scene, ann, bob);
    const [first, shared] = [new Wait(ann, "doubles"), new Wait(bob, "doubles")];
    await scene.sim.runFor(500);
    await expectOneMatch(scene, [shared, ...[ann, ...others].map((player) => new Wait(player, "doubles"))]);
    expect(first.outcome).toBe("queue-cancelled");
  });

  testQueues("follows its room, until it outgrows a team or its last caller goes", {}, async (scene) => {
    const { sim } = scene;
    const [ann, bob, cat] = await players(scene, 3, GOOD_LINK);
    const { code } = await gather(scene, ann);
    const growing = new Wait(ann, "doubles");
    expect((await sim.until(bob.rooms.joinByCode(`${code}`))).waitingFor).toBe("doubles");
    await sim.until(cat.rooms.joinByCode(`${code}`));
    expect(await outcomes(scene, [growing, new Wait(cat, "doubles")])).toEqual(["party-too-large", "party-too-large"]);
    await sim.until(cat.rooms.leave());
    const left = new Wait(ann, "doubles");
    await sim.until(ann.rooms.leave());
    expect(await outcomes(scene, [left])).toEqual(["queue-cancelled"]);
    await sim.runFor(500);
    expect(bob.room).toMatchObject({ playerIds: [bob.id], waitingFor: undefined });
  });

  testQueues("is left behind with party: false", {}, async (scene) => {
    const [ann, bob, cat] = await players(scene, 3);
    const { id } = await gather(scene, ann, bob);
    await expectOneMatch(scene, [new Wait(ann, "duel", { party: false }), new Wait(cat)]);
    expect(bob.room?.id).toBe(id);
  });
});

describe("a wait", () => {
  testQueues(
    "ends when its player enters another room or calls again, and when the server drains",
    {},
    async (scene) => {
      const [ann] = await players(scene, 1);
      const waits = [new Wait(ann), new Wait(ann), new Wait(ann, "nowhere")];
      await scene.sim.until(ann.rooms.create({ name: "elsewhere" }));
      expect(await outcomes(scene, waits)).toEqual(["queue-cancelled", "queue-cancelled", "queue-not-found"]);
      const before = new Wait(ann);
      await scene.sim.runFor(2000);
      void scene.server.drain();
      expect(await outcomes(scene, [before, new Wait(ann)])).toEqual(["server-draining", "server-draining"]);
    },
  );

  const rating = ({ user }: { user: unknown }): number => {
    const { elo } = user as { elo: number };
    if (elo === 1) throw new Refusal("unranked", "Play a practice match first");
    if (elo === 2) throw new Error("the database is down");
    return elo;
  };
  testQueues("is refused by its rating", { queues: { duel: { players: 2, rating } } }, async (scene) => {
    const waits = (await rated(scene, 1, 2, Number.NaN, Infinity)).map((player) => new Wait(player));
    expect(await outcomes(scene, waits)).toEqual(["unranked", ...Array(3).fill("internal-error")]);
    expect(scene.logged.splice(0)).toHaveLength(3);
  });

  testQueues("agrees with where its player is, through any fault at any moment", {}, async (scene) => {
    const { sim, server } = scene;
    const seated = recordMatches([server]);
    const all = await players(scene, 12);
    for (const at of [0, 2]) await gather(scene, all[at], all[at + 1]);
    const waits: Wait[] = [];
    await Promise.all(
      all.map(async (player) => {
        await scene.passSomeTime(1000);
        if (player.room?.queue) return;
        const wait = new Wait(player, "doubles");
        waits.push(wait);
        await scene.passSomeTime(1000);
        const blackout = () => sim.linkOf(player).blackout({ fromMs: sim.nowMs, forMs: scene.between(0, 7000) });
        const nothing = () => {};
        const leave = () => player.room?.queue ?? player.rooms.create({ name: "other" }).catch(nothing);
        const faults = [() => wait.abort(), () => sim.closePage(player), () => sim.cutTcp(player), blackout, leave];
        scene.pick([...faults, nothing, nothing])();
      }),
    );
    await sim.runFor(15_000);
    const waiting = waits.filter(({ outcome }) => outcome === "waiting");
    expect(waiting.length).toBeLessThan(4);
    for (const wait of waiting) wait.abort();
    await outcomes(scene, waits);
    // A member whose own wait has ended may still be brought along by its party.
    const own = waits.filter(({ room, player }) => room || all.indexOf(player) >= 4);
    expectAgreement(seated, 4, own);
    expect([...server.rooms].filter(({ peers }) => peers.size === 0)).toEqual([]);
  });
});
