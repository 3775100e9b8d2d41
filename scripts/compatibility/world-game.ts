// A game written against the released netcode kit. It is handed the build to use, and runs in a page and in Node.

import protobuf from "protobufjs";
import type * as Core from "tautline";
import type { Client } from "tautline/client";
import type * as Kit from "tautline/sync";

/** A field of every wire type, since snapshots encode each in its own way. */
const { root } = protobuf.parse(`syntax = "proto3";
  message Gear { string label = 1; int32 charge = 2; }
  message Unit {
    sint32 x = 1; float y = 2; double fuel = 3; float heading = 4; float dial = 5; uint32 life = 6; uint32 inputs = 7;
    string name = 8; bool hidden = 9; repeated uint32 items = 10; Gear gear = 11; fixed32 colour = 300;
  }
  message Controls { sint32 dx = 1; float turn = 2; bool fire = 3; double aim = 4; }`);
const UnitType = root.lookupType("Unit");

export interface Unit {
  x: number;
  y: number;
  fuel: number;
  heading: number;
  dial: number;
  life: number;
  /** How many inputs have been applied to it. */
  inputs: number;
  name: string;
  hidden: boolean;
  items: number[];
  gear: { label: string; charge: number } | null;
  colour: number;
}

export interface Controls {
  dx: number;
  turn: number;
  fire: boolean;
  /** Where the player saw the beacon. */
  aim: number;
}

export interface Shot {
  readonly from: number;
  readonly aim: number;
}

/** `tuned` gives every released option a value, and `plain` leaves each at its default. */
export type Variant = "tuned" | "plain";
export const HERTZ = { tuned: 30, plain: 60 };
/** The first entity of a world. Its `x` is the tick times this speed, so it shows which moment a picture is of. */
export const BEACON = { id: 1, speed: 1000 };

interface Build {
  readonly core: typeof Core;
  readonly sync: typeof Kit;
}

function move(unit: Unit, { dx, turn, fire, aim }: Controls, seconds: number): Shot | undefined {
  unit.inputs++;
  unit.x += dx;
  unit.y -= dx / 4;
  unit.heading += turn;
  if (dx !== 0) unit.fuel -= Math.round(1 / seconds) / 8;
  return fire ? { from: unit.x, aim } : undefined;
}

export function defineGame({ core, sync: kit }: Build, variant: Variant) {
  const tuning: Partial<Kit.SyncOptions<Unit, Controls, Shot | undefined>> = {
    hertz: HERTZ.tuned,
    firstId: 2000,
    blend: { x: "linear", heading: "angle", dial: { turn: 360 } },
    teleported: (from, to) => from.life !== to.life,
  };
  const sync = kit.defineSync({
    entity: UnitType as unknown as Core.Codec<Unit>,
    input: root.lookupType("Controls") as unknown as Core.Codec<Controls>,
    move,
    ...(variant === "tuned" ? tuning : {}),
  });
  return { sync, protocol: core.defineProtocol({ ...sync.messages }) };
}

export type WorldProtocol = ReturnType<typeof defineGame>["protocol"];

/** Every field as plain data, but for the count of inputs, which never stands still. */
export function fieldsOf(unit: Readonly<Unit>): Partial<Unit> {
  const { inputs, ...fields } = UnitType.toObject(UnitType.fromObject(unit), { defaults: true });
  return fields;
}

/** What a player knows, as plain data. The beacon is left out of the entities. */
export interface View {
  readonly selfId: number | undefined;
  readonly latest: Record<number, Partial<Unit>>;
  readonly drawn: Record<number, Partial<Unit>>;
  readonly shots: Shot[];
  readonly stats: Kit.SyncStats;
  /** Frames in which its own entity did not show each of its inputs exactly once. */
  readonly mispredictions: number;
  /** For each interpolated frame: the tick on screen, and the beacon's `x` as drawn and in the newest snapshot. */
  readonly beacon: { tick: number; drawn: number; latest: number }[];
}

export interface Player {
  /** Queues controls, one for each tick. */
  press(controls: Partial<Controls>[]): void | Promise<void>;
  view(): View | Promise<View>;
}

/** With more inputs waiting than this, a server drops them. */
const MAX_WAITING_INPUTS = 20;

/** Follows a world. The caller runs `frame` once a frame. */
export function play(
  build: Build,
  variant: Variant,
  client: Client<WorldProtocol>,
): Player & { frame(nowMs: number): void } {
  const queue: Partial<Controls>[] = [];
  const shots: Shot[] = [];
  const beacon: View["beacon"] = [];
  let given = 0;
  let mispredictions = 0;
  let firstTick: number | undefined;
  let aim: number | undefined;
  const world = build.sync.joinWorld(client, defineGame(build, variant).sync, {
    input() {
      given++;
      return aim === undefined ? {} : { ...queue.shift(), aim };
    },
    onEffect: (shot) => shot && shots.push(shot),
    ...(variant === "tuned" ? { smoothingMs: 0, maxExtrapolationMs: 50 } : {}),
  });
  const plain = (entities: ReadonlyMap<number, Unit>): View["latest"] =>
    Object.fromEntries([...entities].filter(([id]) => id !== BEACON.id).map(([id, unit]) => [id, fieldsOf(unit)]));

  return {
    frame(nowMs) {
      // One update gives up to a quarter second of inputs. Waiting here keeps every value exact when the server stalls.
      const waiting = given - (world.latest.get(world.selfId ?? 0)?.inputs ?? 0);
      if (waiting + HERTZ[variant] / 4 >= MAX_WAITING_INPUTS) return;
      const before = world.stats.interpolated;
      world.update(nowMs);
      if (!world.self) return;
      if (world.self.inputs !== given) mispredictions++;

      const tick = world.tick - (world.stats.delayMs * HERTZ[variant]) / 1000;
      const [drawn, latest] = [world.entities, world.latest].map((units) => units.get(BEACON.id)?.x ?? Number.NaN);
      firstTick ??= latest / BEACON.speed;
      // The picture is exact only between two snapshots that the client has, and it keeps those of one second.
      const oldestTick = Math.max(firstTick, latest / BEACON.speed - HERTZ[variant]);
      aim = world.stats.interpolated > before && tick >= oldestTick ? drawn : undefined;
      if (aim !== undefined) beacon.push({ tick, drawn, latest });
    },
    press: (controls) => void queue.push(...controls),
    view: () => ({
      selfId: world.selfId,
      latest: plain(world.latest),
      drawn: plain(world.entities),
      shots,
      stats: world.stats,
      mispredictions,
      beacon,
    }),
  };
}
