import { EventEmitter } from "eventemitter3";
import { bytes, DATAGRAM_OVERHEAD_BYTES } from "../../core/index.ts";
import { Pair } from "../../core/testing/pair.ts";
import { type Conditions, seededRandom, VirtualNetwork } from "../../netsim/index.ts";
import { defineSync, type SyncClient, type SyncPeer, type SyncRoom } from "../index.ts";

/** The rows that a 60 Hz game gets, whatever its messages. */
const { "sync.input": INPUT, "sync.snapshot": SNAPSHOT } = defineSync({
  entity: bytes,
  input: bytes,
  move() {},
}).messages;
let roomCount = 0;

/** A client and its peer, joined by two real connections over a link of their own. */
export class Player {
  readonly pair: Pair;
  /** It is an emitter for the sake of `error`. */
  readonly client: SyncClient & EventEmitter & { room: VirtualRoom | undefined; receivedAtMs: number };
  readonly peer: SyncPeer;
  /** What the server has handed to its connection. */
  snapshotBytes = 0;
  /** False stops the frames, as a hidden tab does. */
  drawing = true;
  #onSnapshot: (message: Uint8Array) => void = () => {};

  constructor(network: VirtualNetwork, conditions: Conditions) {
    const link = network.link({ overheadBytes: DATAGRAM_OVERHEAD_BYTES, ...conditions });
    const pair = new Pair({ seed: 0 }, { network, link } as Pair);
    this.pair = pair;
    const client: SyncClient = {
      room: undefined,
      receivedAtMs: 0,
      get rttMs() {
        return pair.client.connection.rttMs;
      },
      handle: (_, handler) => {
        this.#onSnapshot = handler;
      },
      send: (_, message) => pair.client.send(INPUT.lane, INPUT.id, message),
    };
    this.client = Object.defineProperties(new EventEmitter(), Object.getOwnPropertyDescriptors(client)) as never;
    this.peer = {
      send: (_, message) => {
        this.snapshotBytes += message.length;
        pair.server.send(SNAPSHOT.lane, SNAPSHOT.id, message);
      },
    };
    pair.client.onMessage = (_, message) => this.deliver(message);
    pair.server.onMessage = (_, message) => this.client.room?.onInput(message, this.peer);
  }

  deliver(snapshot: Uint8Array): void {
    this.client.receivedAtMs = this.pair.network.nowMs;
    this.#onSnapshot(snapshot);
  }

  /** Calls `frame` at about `hertz`, up to a millisecond late and out of step with the server. */
  animate(frame: (nowMs: number) => void, hertz = 60.05): void {
    const { network } = this.pair;
    const random = seededRandom(Math.round(hertz * 100));
    let dueMs = network.nowMs + 5;
    const run = (): void => {
      if (this.drawing) frame(network.nowMs);
      dueMs += 1000 / hertz;
      network.at(dueMs + random(), run);
    };
    network.at(dueMs, run);
  }
}

/** Stands in for the server's room, on the virtual clock. */
export class VirtualRoom implements SyncRoom<SyncPeer> {
  readonly id = `room ${++roomCount}`;
  readonly network: VirtualNetwork;
  readonly peers = new Set<SyncPeer>();
  readonly errors: unknown[] = [];
  onInput: (message: Uint8Array, peer: SyncPeer) => void = () => {};
  /** True skips ticks without counting them, as a stalled server does. */
  stalled = false;
  #onLeave: (peer: SyncPeer) => void = () => {};

  constructor(seedOrNetwork: number | VirtualNetwork) {
    this.network =
      typeof seedOrNetwork === "number" ? new VirtualNetwork({ seed: seedOrNetwork, startMs: 54_321 }) : seedOrNetwork;
  }

  handle(_: "sync.input", handler: (message: Uint8Array, peer: SyncPeer) => void): void {
    this.onInput = handler;
  }

  on(_: "leave", listener: (peer: SyncPeer) => void): void {
    this.#onLeave = listener;
  }

  tick(hertz: number, onTick: (tick: number) => void): void {
    let tick = 0;
    const run = (): void => {
      this.network.at(this.network.nowMs + 1000 / hertz, run);
      try {
        if (!this.stalled) onTick(++tick);
      } catch (error) {
        this.errors.push(error);
      }
    };
    this.network.at(this.network.nowMs + 1000 / hertz, run);
  }

  connect(conditions: Conditions): Player {
    return this.add(new Player(this.network, conditions));
  }

  add(player: Player): Player {
    player.client.room?.remove(player);
    player.client.room = this;
    this.peers.add(player.peer);
    return player;
  }

  remove(player: Player): void {
    player.client.room = undefined;
    this.peers.delete(player.peer);
    this.#onLeave(player.peer);
  }
}
