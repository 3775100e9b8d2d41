// A program written against the types of the release. It is never run: checks/package.test.ts compiles it
// with each release, which shows that it uses nothing newer, and with today's package.

import { type Codec, defineProtocol } from "tautline";
import type { Client } from "tautline/client";
import type { Limits, Peer, Room, ServerOptions } from "tautline/server";
import {
  type Blend,
  type ClientWorld,
  defineSync,
  History,
  type HostOptions,
  hostWorld,
  Interpolator,
  type JoinOptions,
  joinWorld,
  type Motion,
  type Movement,
  Predictor,
  type ServerWorld,
  SnapshotDecoder,
  SnapshotEncoder,
  type Sync,
  type SyncClient,
  type SyncOptions,
  type SyncPeer,
  type SyncRoom,
  type SyncStats,
} from "tautline/sync";

interface Point {
  x: number;
  y: number;
}
interface Unit extends Point {
  name: string;
  gear: { charge: number } | null;
}
interface Keys {
  dx: number;
}
type Shot = { from: number } | undefined;

declare const entity: Codec<Unit>;
declare const input: Codec<Keys>;
declare function move(unit: Unit, keys: Keys): Shot;
const sync = defineSync({ entity, input, move, blend: { x: "linear", y: { turn: 360 } } });
const protocol = defineProtocol({ ...sync.messages });
const controls: JoinOptions<Unit, Keys, Shot> = { input: () => ({ dx: 1 }) };
type Player = Peer<typeof protocol>;
declare const room: Room<typeof protocol>;
declare const client: Client<typeof protocol>;

export function leavesTypesToBeInferred<E>(motion: Motion<E>, options: HostOptions<E, Shot>) {
  const [world, view] = [hostWorld(room, sync), joinWorld(client, sync, controls)];
  return { sync, protocol, world, view, stats: view.stats, rows: sync.messages, ...motion, ...options };
}

export function implementsTheEnds(): ServerWorld<Unit, Keys, Shot, SyncPeer> {
  class OwnPeer implements SyncPeer {
    readonly nick = "";
    send(_name: "sync.snapshot", _message: Uint8Array): void {}
  }
  class OwnRoom implements SyncRoom<OwnPeer> {
    readonly peers = new Set<OwnPeer>();
    handle(_name: "sync.input", _handler: (message: Uint8Array, peer: OwnPeer) => void): void {}
    tick(_hertz: number, _onTick: (tick: number) => void): void {}
    on(_event: "leave", _listener: (peer: OwnPeer) => void): void {}
  }
  const own: SyncClient = {
    ...{ room: undefined, rttMs: 0, receivedAtMs: 0 },
    handle: (name) => name satisfies "sync.snapshot",
    send: (name) => name satisfies "sync.input",
  };
  joinWorld(own, sync, controls);
  const world = hostWorld(new OwnRoom(), sync);
  world.spawn({ x: 1 }, new OwnPeer());
  return world;
}

export function annotates(): void {
  const options: SyncOptions<Unit, Keys, Shot> = { entity, input, move };
  const rules: Sync<Unit, Keys, Shot> = defineSync(options);
  const view: ClientWorld<Unit, Keys, Shot> = joinWorld(client, rules, controls);
  const world: ServerWorld<Unit, Keys, Shot, Player> = hostWorld(room, rules);
  const stats: SyncStats = { delayMs: 0, interpolated: 0, extrapolated: 0, frozen: 0, corrections: 0, dropped: 0 };
  [stats].push(view.stats);

  // What is annotated fits where the type was inferred.
  [sync].push(rules);
  [joinWorld(client, sync, controls)].push(view);
  [hostWorld(room, sync)].push(world);
}

export function forgetsDetail(): void {
  const view = joinWorld(client, sync, controls);
  view satisfies ClientWorld<Point, object, unknown>;
  view satisfies ClientWorld<object, object, unknown>;
  hostWorld(room, sync) satisfies ServerWorld<Unit, Keys, Shot>;
  hostWorld(room, sync) satisfies ServerWorld<Point, object, unknown>;
}

export function givesTypeArguments(): void {
  const rules = defineSync<Unit, Keys, Shot>({ entity, input, move });
  defineSync<Unit, Keys>({ entity, input, move() {} });
  hostWorld<Unit, Keys, Shot, Player>(room, rules) satisfies ReturnType<typeof hostWorld<Unit, Keys, Shot, Player>>;
  joinWorld<Unit, Keys, Shot>(client, sync, controls) satisfies ReturnType<typeof joinWorld<Unit, Keys, Shot>>;
}

export function takesTypesFromFunctions(
  someClient: Parameters<typeof joinWorld>[0],
  someRoom: Parameters<typeof hostWorld>[0],
): void {
  [someClient].push(client);
  [someRoom].push(room);
  joinWorld(someClient, sync, controls);
  hostWorld(someRoom, sync);
}

export function isGeneric<E extends object, I extends object, F, P extends SyncPeer>(
  options: SyncOptions<E, I, F>,
  ends: { room: SyncRoom<P>; client: SyncClient; host: HostOptions<E, F>; join: JoinOptions<E, I, F>; start: E },
): [ServerWorld<E, I, F, P>, ClientWorld<E, I, F>] {
  const rules: Sync<E, I, F> = defineSync({ ...options, hertz: 30 });
  rules satisfies Movement<E, I, F>;
  defineProtocol({ ...rules.messages })["sync.input"].id satisfies number;
  new Predictor(rules, ends.start);
  new Interpolator(rules);
  new History(rules);
  new SnapshotEncoder(rules.entity);
  new SnapshotDecoder(rules.entity);
  return [hostWorld(ends.room, rules, ends.host), joinWorld(ends.client, rules, ends.join)];
}

export function buildsOnASync(): void {
  const slower = defineSync({ ...sync, hertz: 20, firstId: 5, blend: { ...sync.blend, y: "angle" } });
  hostWorld(room, slower).entities satisfies ReadonlyMap<number, Unit>;
  const ownRows = { "sync.input": sync.messages["sync.input"], "sync.snapshot": sync.messages["sync.snapshot"] };
  hostWorld(room, { entity, input, move, messages: ownRows });
  for (const name of Object.keys(sync.messages) as (keyof typeof sync.messages)[]) ownRows[name].id satisfies number;
}

export function readsBlends(motion: Motion<Unit>, table: Record<string, Blend>): void {
  const turnOf = (how: Blend = "linear"): number => (how === "linear" ? 0 : how === "angle" ? 2 * Math.PI : how.turn);
  turnOf(sync.blend?.x);
  turnOf(motion.blend?.x);
  Object.values(sync.blend ?? table).map(turnOf);
  defineSync({ entity, input, move, blend: table });
  defineSync({ entity, input, move, blend: motion.blend });
}

export function wrapsOptions(base: Required<HostOptions<Unit, Shot>>): void {
  hostWorld(room, sync, base);
  hostWorld(room, sync, { ...base, visible: (unit, viewer) => unit.x > 0 && base.visible(unit, viewer) });
  base.visible satisfies (unit: Unit, viewer: Unit | undefined) => boolean;
}

export function widensServerOptions(
  options: ServerOptions<typeof protocol, { gold: number }, { round: 1 }>,
): ServerOptions {
  return options;
}

export function spellsOutLimits(
  limits: Record<Exclude<keyof Limits, "metadataBytes" | "admitTimeoutMs">, number>,
): Limits {
  return limits;
}
