import { expect, onTestFinished } from "vitest";
import type { Client } from "../../client/node.ts";
import { bytes, defineProtocol, type Protocol, reliable } from "../../core/index.ts";
import type { Peer, Room } from "../../server/index.ts";
import { type Conditions, type Simulation, simulate } from "../../testing/index.ts";
import {
  type ClientWorld,
  type HostOptions,
  hostWorld,
  type JoinOptions,
  joinWorld,
  type ServerWorld,
  type Sync,
} from "../index.ts";

export const FRAME_HERTZ = 60;
export const RTT_MS = 100;

/** One player of a stage, with a view that is drawn at 60 Hz. */
export interface Guest<Entity extends object, Input extends object, Effect, Shared, Personal> {
  readonly client: Client;
  readonly peer: Peer;
  /** Assign another to have that drawn instead. */
  view: ClientWorld<Entity, Input, Effect, Shared, Personal>;
  /** What the view's `input` returns. */
  controls: Partial<Input>;
  /** Such as `"add 1"`, `"remove 1 hidden"`, `"shared"` and `"personal"`. */
  readonly events: string[];
  /** Every snapshot packet that has arrived, as Latin-1. */
  heard: string;
  /** False stops the frames, as a hidden tab does. */
  drawing: boolean;
  /** Runs after each `update`. */
  onFrame: (nowMs: number) => void;
  /** Calls `joinWorld` again, and draws and records the new view. */
  rejoin(): void;
}

/**
 * A real server with one room, and its players, in virtual time. An error at either end that the test does not take
 * with `takeErrors` fails it.
 */
export class Stage<Entity extends object, Input extends object, Effect, Shared, Personal> {
  readonly sim: Simulation;
  readonly room: Room;
  readonly #sync: Sync<Entity, Input, Effect, Shared, Personal>;
  readonly #errors: unknown[] = [];

  /** `rows` are more messages for the protocol, which has a reliable `chat` already. */
  constructor(sync: Sync<Entity, Input, Effect, Shared, Personal>, seed = 1, rows: Protocol = {}) {
    const protocol: Protocol = defineProtocol({ ...sync.messages, chat: reliable(1, bytes), ...rows });
    this.#sync = sync;
    this.sim = simulate({ protocol, seed }) as Simulation;
    this.sim.server.on("error", (error) => this.#errors.push(error));
    this.room = this.addRoom();
    onTestFinished(async () => {
      await this.sim.close();
      expect(this.#errors).toEqual([]);
    });
  }

  addRoom(): Room {
    return this.sim.server.rooms.create({ name: "stage", persistent: true });
  }

  host(
    options: HostOptions<Entity, Effect, Peer> = {},
    room: Room = this.room,
  ): ServerWorld<Entity, Input, Effect, Peer, Shared, Personal> {
    return hostWorld(room as never, this.#sync, options);
  }

  /** A client that is in no room and follows no world. */
  async connect(conditions: Conditions = {}): Promise<{ client: Client; peer: Peer }> {
    const client = await this.sim.connect({ conditions: { rttMs: RTT_MS, ...conditions } });
    client.on("error", (error) => this.#errors.push(error));
    return { client, peer: this.sim.server.peers.get(client.id) as Peer };
  }

  /** A player who has just been put in the room. No time has passed since. */
  async join(
    conditions: Conditions = {},
    options: Partial<JoinOptions<Entity, Input, Effect>> = {},
    sync = this.#sync,
  ): Promise<Guest<Entity, Input, Effect, Shared, Personal>> {
    const { client, peer } = await this.connect(conditions);
    tapSnapshots(client, (packet) => {
      guest.heard += Buffer.from(packet).toString("latin1");
    });
    const events: string[] = [];
    const follow = () =>
      joinWorld(client as never, sync, { input: () => guest.controls, ...options })
        .on("add", (id) => events.push(`add ${id}`))
        .on("remove", (id, _, why) => events.push(`remove ${id} ${why}`))
        .on("shared", () => events.push("shared"))
        .on("personal", () => events.push("personal"));
    const guest: Guest<Entity, Input, Effect, Shared, Personal> = {
      ...{ client, peer, events, view: follow(), controls: {}, heard: "", drawing: true, onFrame() {} },
      rejoin() {
        guest.view = follow();
      },
    };
    this.sim.every(FRAME_HERTZ, (nowMs) => {
      if (!guest.drawing) return;
      guest.view.update(nowMs);
      guest.onFrame(nowMs);
    });
    this.room.add(peer);
    return guest;
  }

  run(ms: number): Promise<void> {
    return this.sim.runFor(ms);
  }

  /** Runs time until `goal` holds, and gives how long that took. */
  async timeUntil(goal: () => unknown, timeoutMs = 20_000): Promise<number> {
    const startMs = this.sim.nowMs;
    await this.sim.until(goal, { timeoutMs });
    return this.sim.nowMs - startMs;
  }

  /** What either end has reported since the last call. */
  takeErrors(): Error[] {
    return this.#errors.splice(0) as Error[];
  }
}

/** Shows `listener` every packet that a view of this client is about to get. */
export function tapSnapshots(client: object, listener: (packet: Uint8Array) => void): void {
  const tapped = client as { handle(name: string, handler: (message: Uint8Array) => void): unknown };
  const handle = tapped.handle.bind(client);
  tapped.handle = (name, handler) =>
    handle(name, (message) => {
      if (name.endsWith(".snapshot")) listener(message);
      handler(message);
    });
}

/** The ids that a view draws, in order. */
export function idsIn({ entities }: { entities: ReadonlyMap<number, unknown> }): number[] {
  return [...entities.keys()].sort((a, b) => a - b);
}

/** Matches a `TautlineError`. */
export function errorLike(code: string, message: RegExp = /./): Error {
  return expect.objectContaining({ code, message: expect.stringMatching(message) });
}
