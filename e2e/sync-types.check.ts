// Never run: `tsc` checks that a world's types are inferred from its sync, and that each wrong call is refused.
import { type Codec, defineProtocol } from "tautline";
import { connect } from "tautline/client";
import { createServer } from "tautline/server";
import {
  type ClientWorld,
  defineSync,
  type HostOptions,
  hostWorld,
  joinWorld,
  kinds,
  type ServerWorld,
} from "tautline/sync";
import { Numbered, Text } from "./support/generated/messages.js";

declare const Ship: Codec<{ x: number; pos: { x: number; y: number } | null; label: string }>;

const sync = defineSync({
  entity: kinds({ ship: Ship, sign: Text }),
  input: Numbered,
  shared: Text,
  personal: Numbered,
  blend: { x: "linear", pos: "vector", "pos.y": "angle" },
  precision: { x: 0.5, pos: 0.01 },
  move(entity, input) {
    // @ts-expect-error Only a ship has it.
    entity.x;
    if (entity.kind === "ship") entity.x += input.number;
    return entity.kind;
  },
});
const arena = defineSync({ entity: Ship, input: Numbered, move() {}, name: "arena" });
// @ts-expect-error It is not a number.
defineSync({ entity: Ship, input: Numbered, move() {}, blend: { pos: "linear" } });
// @ts-expect-error It is not a message.
defineSync({ entity: Ship, input: Numbered, move() {}, blend: { x: "vector" } });
// @ts-expect-error There is no such field.
defineSync({ entity: Ship, input: Numbered, move() {}, precision: { z: 1 } });

const protocol = defineProtocol({ ...sync.messages, ...arena.messages });
const room = createServer({ protocol, authenticate: () => ({ team: 1 }) }).rooms.create({ name: "a" });
const world = hostWorld(room, sync, {
  interest: { position: (entity) => (entity.kind === "ship" ? (entity.pos ?? undefined) : undefined), radius: 9 },
  visible: (entity, _, peer) => entity.kind === "sign" || entity.x > peer.user.team,
  onEffect: (effect) => effect satisfies "ship" | "sign",
});
world.spawn({ kind: "sign", text: "exit" });
// @ts-expect-error There is no such kind.
world.spawn({ kind: "rock" });
// @ts-expect-error A sign has no such field.
world.spawn({ kind: "sign", x: 1 });
world.shared.text = "playing";
room.on("join", (peer) => world.personal(peer).number++);
hostWorld(room, arena, { visible: (ship, _, peer) => ship.x > peer.user.team }).spawn({ x: 1 });
hostWorld(room, arena, {} as HostOptions<ReturnType<typeof Ship.decode>, void>);
// @ts-expect-error This sync has no `shared`.
hostWorld(room, arena).shared.text;

const client = await connect("localhost:9208", { protocol });
const view = joinWorld(client, sync, { input: () => ({ number: 1 }) });
view.on("add", (_, entity) => (entity.kind === "sign" ? entity.text.length : entity.x));
view.shared.text.repeat(view.personal.number);
// @ts-expect-error Only the server changes it.
view.shared.text = "";
joinWorld(client, arena, { input: () => ({}) }).self?.label.length;

// A function that names no `shared` or `personal` takes worlds that have them.
world satisfies ServerWorld<object, object, unknown>;
view satisfies ClientWorld<object, object, unknown>;

const unnamed = defineProtocol({ ...sync.messages });
// @ts-expect-error The protocol lacks this sync's messages.
hostWorld(createServer({ protocol: unnamed }).rooms.create({ name: "a" }), arena);
// @ts-expect-error The same.
joinWorld(await connect("localhost:9208", { protocol: unnamed }), arena, { input: () => ({}) });
