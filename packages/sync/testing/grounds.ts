import { defineProtocol } from "../../core/index.ts";
import { seededRandom } from "../../netsim/index.ts";
import { type Conditions, simulate } from "../../testing/index.ts";
import type { SyncClient, SyncPeer, SyncRoom } from "../index.ts";
import { arena } from "./arena.ts";
import { VirtualRoom } from "./match.ts";
import { tapSnapshots } from "./stage.ts";

/** Drawing is not what these runs are about, and costs time. */
const FRAME_HERTZ = 30.05;
const MAX_HOLD_MS = 300;

/** One player's two ends. */
export interface Line {
  readonly client: SyncClient;
  readonly peer: SyncPeer;
  setLink(conditions: Conditions): void;
  /** Goes to one of the ground's rooms, or with `undefined` to none. */
  enter(room: number | undefined): void;
}

export interface LineListeners {
  onPacket(packet: Uint8Array): void;
  onFrame(nowMs: number): void;
}

/** Two rooms in virtual time, for a story that should hold on any kind of room. */
export interface Ground {
  readonly rooms: readonly SyncRoom<SyncPeer>[];
  /** What either end has reported. */
  readonly errors: unknown[];
  connect(listeners: LineListeners): Promise<Line>;
  runFor(ms: number): Promise<void>;
  close(): Promise<void>;
}

/** A real server, whose peers measure their links. `onPacket` gets what arrives. */
export function serverGround(seed: number): Ground {
  const sim = simulate({ protocol: defineProtocol(arena.messages), seed });
  const rooms = [0, 1].map(() => sim.server.rooms.create({ name: "room", persistent: true }));
  const errors: unknown[] = [];
  sim.server.on("error", (error) => errors.push(error));
  return {
    ...{ rooms: rooms as unknown as SyncRoom<SyncPeer>[], errors },
    async connect({ onPacket, onFrame }) {
      const client = await sim.connect();
      const [peer] = [...sim.server.peers.values()].slice(-1);
      client.on("error", (error) => errors.push(error));
      tapSnapshots(client, onPacket);
      sim.every(FRAME_HERTZ, onFrame);
      return {
        ...{ client, peer },
        setLink: (conditions) => sim.linkOf(client).set(conditions),
        enter(room) {
          peer.room?.remove(peer);
          if (room !== undefined) rooms[room].add(peer);
        },
      };
    },
    runFor: (ms) => sim.runFor(ms),
    close: () => sim.close(),
  };
}

/**
 * Plain rooms, whose peers offer only `send`. `onPacket` gets all that is sent, whether or not it arrives. A connection
 * repairs losses and drops what is doubled or overtaken, so messages are also lost, held up and doubled beyond it.
 */
export function plainGround(seed: number): Ground {
  const first = new VirtualRoom(seed);
  const { network } = first;
  const rooms = [first, new VirtualRoom(network)];
  const random = seededRandom(seed);
  const shuffled = (deliver: (message: Uint8Array) => void) => (_: number, lent: Uint8Array) => {
    const [message, dice] = [lent.slice(), random()];
    if (dice > 0.3) deliver(message);
    if (dice > 0.15 && dice < 0.4) network.at(network.nowMs + MAX_HOLD_MS * random(), () => deliver(message));
  };
  const errors: unknown[] = [];
  return {
    ...{ rooms, errors },
    async connect({ onPacket, onFrame }) {
      const player = first.connect({});
      const { client, peer } = player;
      const { send } = peer;
      first.remove(player);
      player.pair.client.onMessage = shuffled((message) => player.deliver(message));
      player.pair.server.onMessage = shuffled((message) => client.room?.onInput(message, peer));
      peer.send = (name, packet) => {
        onPacket(packet);
        send(name, packet);
      };
      player.client.on("error", (error) => errors.push(error));
      player.animate(onFrame, FRAME_HERTZ);
      return {
        ...{ client, peer },
        // Such a peer is taken to have 2 Mbit/s, and a pair of connections cannot resume after a flood.
        setLink: (conditions) => player.pair.link.set({ ...conditions, rateKbps: 0 }),
        enter: (room) => void (room === undefined ? client.room?.remove(player) : rooms[room].add(player)),
      };
    },
    async runFor(ms) {
      network.runFor(ms);
      for (const room of rooms) errors.push(...room.errors.splice(0));
    },
    async close() {},
  };
}
