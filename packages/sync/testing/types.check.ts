// Nothing here runs. It is a test for the compiler, which does not read *.test.ts.
import { expectTypeOf } from "vitest";
import type { Client } from "../../client/node.ts";
import { defineProtocol } from "../../core/index.ts";
import type { Peer, Room } from "../../server/index.ts";
import { defineSync, hostWorld, joinWorld, kinds } from "../index.ts";
import { arena, type Bag, Keys, type Match, Pellet, Ship } from "./arena.ts";

const lobby = defineSync({
  name: "lobby",
  entity: kinds({ ship: Ship, pellet: Pellet }),
  input: Keys,
  blend: { spin: "angle", "rot.x": "linear" },
  move(entity, keys) {
    expectTypeOf(entity.kind).toEqualTypeOf<"ship" | "pellet">();
    expectTypeOf(keys).toEqualTypeOf<Keys>();
    if (entity.kind === "ship") entity.hp++;
    // @ts-expect-error Only a ship has it.
    entity.hp++;
  },
});
const protocol = defineProtocol({ ...arena.messages, ...lobby.messages });
type Game = typeof protocol;
expectTypeOf<keyof Game>().toEqualTypeOf<"sync.input" | "sync.snapshot" | "lobby.input" | "lobby.snapshot">();

// @ts-expect-error No kind has this field.
defineSync({ entity: kinds({ ship: Ship }), input: Keys, move() {}, precision: { mass: 1 } });
// @ts-expect-error Nor this.
defineSync({ entity: kinds({ ship: Ship }), input: Keys, move() {}, blend: { mass: "linear" } });

const armed = { entity: kinds({ ship: Ship, pellet: Pellet }), input: Keys };
defineSync({
  ...armed,
  move: (_, keys) => (keys.dx > 0 ? "fire" : undefined),
  spawns(effect, entity) {
    expectTypeOf<typeof effect>().toEqualTypeOf<"fire">();
    return entity.kind === "ship" ? { kind: "pellet", x: entity.x } : undefined;
  },
  scene: () => ({
    includes: (entity) => entity.kind === "pellet",
    step: (entities) => void expectTypeOf(entities.get(1)?.kind).toEqualTypeOf<"ship" | "pellet" | undefined>(),
  }),
});
defineSync({ ...armed, move: () => 1, spawns: () => ({ kind: "pellet" }) });
// @ts-expect-error A pellet has no hp.
defineSync({ ...armed, move: () => 1, spawns: (_, ship) => ({ kind: "pellet", x: ship.hp }) });
// @ts-expect-error There is no such kind.
defineSync({ ...armed, move: () => 1, spawns: () => ({ kind: "rocket" }) });

export function onTheServer(room: Room<Game, { team: number }>, peer: Peer<Game, { team: number }>): void {
  const world = hostWorld(room, arena, {
    interest: { position: (thing) => (thing.kind === "flag" ? undefined : thing), radius: 1 },
    visible: (thing, _, { user }) => thing.team === user.team,
  });
  world.spawn({ kind: "ship", hp: 1 }, peer);
  // @ts-expect-error A pellet has no hp.
  world.spawn({ kind: "pellet", hp: 1 });
  // @ts-expect-error There is no such kind.
  world.spawn({ kind: "rocket" });
  expectTypeOf(world.shared).toEqualTypeOf<Match>();
  expectTypeOf(world.personal(peer)).toEqualTypeOf<Bag>();
  // @ts-expect-error That sync has no `shared`.
  hostWorld(room, lobby).shared.phase;
}

export function onThePage(client: Client<Game>, withoutLobby: Client<typeof arena.messages>): void {
  const view = joinWorld(client, arena, { input: () => ({ dx: 1 }) });
  view.on("add", (_, thing) => {
    if (thing.kind === "ship") expectTypeOf(thing.hp).toEqualTypeOf<number>();
    // @ts-expect-error A flag has no position.
    thing.x;
  });
  view.on("remove", (_, __, why) => expectTypeOf(why).toEqualTypeOf<"despawned" | "hidden">());
  expectTypeOf(view.shared).toEqualTypeOf<Readonly<Match>>();
  expectTypeOf(view.personal).toEqualTypeOf<Readonly<Bag>>();
  // @ts-expect-error Its protocol lacks this sync's messages.
  joinWorld(withoutLobby, lobby, { input: () => ({}) });
}
