import { describe, expect, vi } from "vitest";
import { Migration } from "../client/rooms/migration.ts";
import type { DirectoryListener, RoomDirectory } from "../cluster/index.ts";
import { Refusal } from "../core/index.ts";
import { SECRET } from "../server/testing/cluster.ts";
import {
  expectAgreement,
  expectOneMatch,
  GOOD_LINK,
  gather,
  type Node,
  outcomes,
  type Player,
  players,
  recordMatches,
  testQueues,
  Wait,
} from "./testing/queues.ts";
import type { Scene, SceneOptions } from "./testing/scene.ts";

const url = (port: number): string => `http://127.0.0.1:${port}`;

/** A directory whose faults a story sets. */
class FaultyDirectory implements RoomDirectory {
  /** When each copy of a listing reaches a node. With none it is lost. */
  delaysMs: () => number[] = () => [1];
  /** In the order in which the nodes connected. */
  readonly nodeIds: string[] = [];
  /** Nodes whose listings are lost, such as one that has died without a goodbye. */
  readonly muted = new Set<string>();
  readonly #listeners = new Set<DirectoryListener>();

  constructor(readonly scene: Scene) {}

  connect(listener: DirectoryListener) {
    const at = this.#listeners.add(listener).size - 1;
    queueMicrotask(() => listener.reachable());
    const publish = async (nodeId: string, listing: string): Promise<void> => {
      this.nodeIds[at] = nodeId;
      for (const each of this.muted.has(nodeId) ? [] : this.#listeners) {
        for (const ms of this.delaysMs()) void this.scene.sim.runFor(ms).then(() => each.listed(listing));
      }
    };
    return { publish, close: () => {} };
  }
}

interface Cluster {
  readonly directory: FaultyDirectory;
  /** In the order of their ids, so the first is the one that hosts if it can. */
  readonly nodes: Node[];
  /** A player with a good link. */
  on(node: Node, rating?: number): Promise<Player>;
  kill(node: Node): void;
}

/** A story of three nodes. */
function testCluster(name: string, options: SceneOptions, story: (scene: Scene, cluster: Cluster) => Promise<void>) {
  testQueues(name, options, async (scene) => {
    const directory = new FaultyDirectory(scene);
    const added = [1, 2, 3].map(() => scene.sim.addServer({ cluster: { url, secret: SECRET, directory } }));
    await scene.sim.runFor(200);
    const idOf = (node: Node): string => directory.nodeIds[added.indexOf(node)];
    await story(scene, {
      directory,
      nodes: added.toSorted((one, other) => (idOf(one) < idOf(other) ? -1 : 1)),
      on: (server, rating = 1000) => scene.join({ server, token: `${rating}`, ...GOOD_LINK }),
      kill(node) {
        directory.muted.add(idOf(node));
        void node.close();
      },
    });
  });
}

/** The player's moves to these nodes fail, after so long. */
function block({ sim }: Scene, player: Player, nodes: Node[], afterMs: number): void {
  const { run } = Migration.prototype;
  vi.spyOn(Migration.prototype, "run").mockImplementation(async function (this: Migration, move, ...rest) {
    const isBlocked = this.outlet.welcome.id === player.id && nodes.some(({ port }) => url(Number(port)) === move.url);
    if (!isBlocked) return run.call(this, move, ...rest);
    await sim.runFor(afterMs);
    throw new Error("no route to that node");
  });
}

describe("across nodes", () => {
  testCluster("players meet, and a party moves as one", {}, async (scene, { nodes: [a, b, c] }) => {
    const [ann, bob] = await players(scene, 2, { server: c });
    await gather(scene, ann, bob);
    const others = [await scene.join({ server: a }), await scene.join({ server: b })];
    await expectOneMatch(
      scene,
      [ann, ...others].map((player) => new Wait(player, "doubles")),
    );
    await scene.sim.until(() => bob.room?.id === ann.room?.id && c.rooms.size + c.peers.size === 0);
    expect(ann.room?.teams?.map((team) => team.toSorted())).toContainEqual([ann.id, bob.id].sort());
  });

  testCluster("a node matches its own players first", {}, async (scene, { nodes: [a, b], on }) => {
    const [far, ann, bob] = [await on(b), await on(a), await on(a)];
    const longest = new Wait(far);
    await scene.sim.runFor(1000);
    await expectOneMatch(scene, [new Wait(ann), new Wait(bob)], 1000);
    expect(longest.outcome).toBe("waiting");
  });

  testCluster("a range widens on time, between listings too", {}, async (scene, { nodes: [a, b], on }) => {
    const [early, late] = [await on(b, 1000), await on(a, 1225)];
    const first = new Wait(early);
    await scene.sim.runFor(4500);
    await expectOneMatch(scene, [first, new Wait(late)], 1400);
  });

  testCluster("a draining node's players are matched on another", {}, async (scene, { nodes: [a], on }) => {
    const [ann, bob] = [await on(a), await on(a)];
    await gather(scene, ann);
    const first = new Wait(ann);
    const drained = a.drain();
    await expectOneMatch(scene, [first, new Wait(bob)]);
    await scene.sim.until(drained);
    expect([ann.state, bob.state]).toEqual(["connected", "connected"]);
  });

  testCluster("a wait ends when its player enters a room elsewhere", {}, async (scene, { nodes: [a, b], on }) => {
    const wait = new Wait(await on(a));
    await scene.sim.until(wait.player.rooms.join(b.rooms.create({ name: "away" }).id));
    expect(await outcomes(scene, [wait])).toEqual(["queue-cancelled"]);
  });

  const admit: SceneOptions["admit"] = (_, __, { code }) => {
    if (code) throw new Refusal(`${code}`, "Not you");
  };
  testCluster("admit's refusal ends a wait, whatever its code", { admit }, async (scene, { nodes: [a, b], on }) => {
    const [host, ann] = [new Wait(await on(a)), await on(b)];
    for (const code of ["banned", "too-many-losses"]) {
      expect(await outcomes(scene, [new Wait(ann, "duel", { options: { code } })])).toEqual([code]);
    }
    await expectOneMatch(scene, [host, new Wait(ann)]);
  });
});

describe("a player who cannot reach the hosting node", () => {
  testCluster("is replaced there", {}, async (scene, { nodes: [a, b, c], on }) => {
    const [ann, cut, bob] = [await on(a), await on(b), await on(c)];
    block(scene, cut, [a, c], 100);
    const waits = [new Wait(ann), new Wait(cut)];
    await scene.sim.until(() => vi.mocked(Migration.prototype.run).mock.calls.length > 0);
    const third = new Wait(bob);
    await scene.sim.until(() => [...waits, third].filter(({ room }) => room).length === 2, { timeoutMs: 4000 });
  });

  testCluster("is joined by its partner on its own node", {}, async (scene, { nodes: [a, b], on }) => {
    const [ann, cut] = [await on(a), await on(b)];
    block(scene, cut, [a], scene.pick([100, 20_000]));
    await expectOneMatch(scene, [new Wait(ann), new Wait(cut)]);
    expect(b.peers.size).toBe(2);
  });

  testCluster("is matched on a third, if its own is draining", {}, async (scene, { nodes: [a, b, c], on }) => {
    const [cut, bob] = [await on(b), await on(b)];
    await gather(scene, cut);
    block(scene, cut, [a], 100);
    void b.drain();
    await expectOneMatch(scene, [new Wait(cut), new Wait(bob)]);
    expect(c.peers.size).toBe(2);
  });

  testCluster("holds up nobody at home while it tries, and keeps its place", {}, async (scene, { nodes, on }) => {
    const [a, b] = nodes;
    const [ann, cut, ...others] = [await on(a), await on(b), await on(b), await on(b), await on(b)];
    block(scene, cut, [a], 25_000);
    const [gone, trying] = [new Wait(ann), new Wait(cut)];
    await scene.sim.runFor(2000);
    gone.abort();
    await scene.sim.runFor(15_000);
    await expectOneMatch(scene, [new Wait(others[0]), new Wait(others[1])], 1000);
    await expectOneMatch(scene, [trying, new Wait(others[2])]);
  });
});

describe("a directory", () => {
  testCluster("that is gone stops no node's own matches", {}, async (scene, { nodes: [a, b], directory, on }) => {
    const [ann, bob, cat, dan] = [await on(a), await on(a), await on(b), await on(a)];
    const far = new Wait(cat);
    await scene.sim.runFor(1000);
    directory.delaysMs = () => [];
    const first = new Wait(ann);
    await scene.passSomeTime(3000);
    await expectOneMatch(scene, [first, new Wait(bob)], 5000);
    const last = new Wait(dan);
    await scene.passSomeTime(15_000);
    directory.delaysMs = () => [1];
    await expectOneMatch(scene, [far, last]);
  });

  testCluster("that takes seconds still lets players meet", {}, async (scene, { nodes: [a, b], directory, on }) => {
    const delayMs = scene.between(1500, 3000);
    directory.delaysMs = () => [delayMs];
    await expectOneMatch(scene, [new Wait(await on(a)), new Wait(await on(b))]);
  });

  testCluster(
    "that loses, repeats and reorders, among other faults, seats nobody twice",
    {},
    async (scene, cluster) => {
      const { sim } = scene;
      const { nodes, directory } = cluster;
      const seated = recordMatches(nodes);
      const all: Player[] = [];
      while (all.length < 10) all.push(await scene.join({ server: nodes[all.length % 3] }));
      await gather(scene, all[0], all[3]);
      directory.delaysMs = () => Array.from({ length: scene.pick([0, 1, 1, 1, 2]) }, () => scene.between(0, 600));
      const victim = scene.pick(nodes);
      const hosted: string[] = [];
      victim.on("room", ({ id }) => hosted.push(id));
      const nothing = () => {};
      void scene.passSomeTime(4000).then(scene.pick([() => cluster.kill(victim), () => void victim.close(), nothing]));
      const waits: Wait[] = [];
      await Promise.all(
        all.map(async (player) => {
          await scene.passSomeTime(1000);
          if (player.room?.queue) return;
          const wait = new Wait(player, "doubles");
          waits.push(wait);
          await scene.passSomeTime(3000);
          const blackout = () => sim.linkOf(player).blackout({ fromMs: sim.nowMs, forMs: scene.between(0, 7000) });
          const faults = [() => wait.abort(), () => sim.closePage(player), () => sim.cutTcp(player), blackout];
          scene.pick([...faults, nothing, nothing, nothing, nothing])();
        }),
      );
      await sim.until(() => waits.filter(({ outcome }) => outcome === "waiting").length < 4, { timeoutMs: 90_000 });
      for (const wait of waits) wait.abort();
      await outcomes(scene, waits);
      await sim.runFor(2000);
      // A member whose own wait has ended may still be brought along by its party.
      const own = waits.filter(({ room, player }) => room || (player !== all[0] && player !== all[3]));
      expectAgreement(seated, 4, own, victim.health.status === "closed" ? hosted : []);
      expect(nodes.flatMap(({ rooms }) => [...rooms]).filter(({ peers }) => peers.size === 0)).toEqual([]);
    },
  );
});

testCluster("players meet elsewhere when the hosting node dies", {}, async (scene, { nodes, on, kill }) => {
  const [a, b, c] = nodes;
  const [ann, ...others] = [await on(a), await on(b), await on(b), await on(c), await on(c)];
  const waits = [ann, ...others.slice(1)].map((player) => new Wait(player, "doubles"));
  await scene.next(a, "connect");
  kill(a);
  await expectOneMatch(scene, [...waits.slice(1), new Wait(others[0], "doubles")]);
  expect(waits[0].outcome).toBe("closed");
});
