import { checkInteger, Packet, TautlineError } from "../bytes/index.ts";
import { InputBuffer } from "./prediction/input-buffer.ts";
import { DEFAULT_KEEP_MS, History } from "./replication/history.ts";
import { SnapshotEncoder, type SnapshotStream } from "./replication/snapshot-encoder.ts";
import { checkSpanMs, DEFAULT_HERTZ, tickLengthMs } from "./schema/checks.ts";
import { MAX_EPOCH, MAX_MESSAGE_BYTES, type Sync } from "./schema/rules.ts";
import { Transcoder } from "./schema/transcoder.ts";
import { appendVarint, Cursor, MAX_COUNT } from "./schema/varint.ts";

/** What a world needs of a peer. */
export interface SyncPeer {
  /** Keeps the first epoch on this node apart from the last one on another. */
  readonly roomsEntered?: number;
  send(name: "sync.snapshot", message: Uint8Array): unknown;
}

/** What a world needs of a room. A Tautline room whose protocol has `sync.messages` fits. */
export interface SyncRoom<Peer> {
  readonly peers: ReadonlySet<Peer>;
  handle(name: "sync.input", handler: (message: Uint8Array, peer: NoInfer<Peer>) => void): unknown;
  tick(hertz: number, onTick: (tick: number) => void): unknown;
  on(event: "leave", listener: (peer: NoInfer<Peer>) => void): unknown;
}

export interface HostOptions<Entity, Effect> {
  /** Runs each tick, after the players' inputs and before the snapshots. Default: nothing. */
  readonly onTick?: (tick: number) => void;
  /** Gets whatever `move` returns, unless that is undefined. Default: nothing. */
  readonly onEffect?: (effect: Exclude<Effect, void>, entity: Entity, id: number) => void;
  /** Whether a player is sent an entity other than its own. `viewer` is its own, if it has one. Default: always. */
  readonly visible?: (entity: Entity, viewer: Entity | undefined) => boolean;
  /** The furthest back that `rewind` goes. Default: 500. */
  readonly maxRewindMs?: number;
  /** Sends a snapshot on every so-manyth tick. Default: 1. */
  readonly ticksPerSnapshot?: number;
}

interface Seat<Input extends object> {
  readonly epoch: number;
  readonly inputs: InputBuffer<Input>;
  readonly stream: SnapshotStream;
  readonly apply: (input: Input, viewTick: number) => void;
  readonly visible: ((id: number) => boolean) | undefined;
  /** 0 for a spectator. */
  entityId: number;
  left: boolean;
}

const NO_ERROR = Symbol();
const epochs = new WeakMap<SyncPeer, number>();
const cursor = /* @__PURE__ */ new Cursor();
const output = /* @__PURE__ */ new Packet(MAX_MESSAGE_BYTES);

/** Runs a world in a room: it takes inputs, ticks, and sends snapshots until the room ends. */
export function hostWorld<Entity extends object, Input extends object, Effect, Peer extends SyncPeer>(
  room: SyncRoom<Peer>,
  sync: Sync<Entity, Input, Effect>,
  options: HostOptions<Entity, Effect> = {},
): ServerWorld<Entity, Input, Effect, Peer> {
  return new ServerWorld(room, sync, options);
}

/** The true state of a room's game, as `hostWorld` returns it. */
export class ServerWorld<Entity extends object, Input extends object, Effect, Peer extends SyncPeer = SyncPeer> {
  readonly #room: SyncRoom<Peer>;
  readonly #sync: Sync<Entity, Input, Effect>;
  readonly #options: HostOptions<Entity, Effect>;
  readonly #ticksPerSnapshot: number;
  readonly #entityCoder: Transcoder<Entity>;
  readonly #inputCoder: Transcoder<Input>;
  readonly #encoder: SnapshotEncoder<Entity>;
  readonly #history: History<Entity>;
  readonly #entities = new Map<number, Entity>();
  /** By entity id: the tick on its owner's screen, as of the last input applied. */
  readonly #viewTicks = new Map<number, number>();
  readonly #seats = new Map<Peer, Seat<Input>>();
  #lastId = 0;
  #tick = 0;
  #dropped = 0;
  #error: unknown = NO_ERROR;

  /** @internal */
  constructor(room: SyncRoom<Peer>, sync: Sync<Entity, Input, Effect>, options: HostOptions<Entity, Effect>) {
    this.#room = room;
    this.#sync = sync;
    this.#options = options;
    this.#ticksPerSnapshot = checkInteger("ticksPerSnapshot", options.ticksPerSnapshot ?? 1, 1, DEFAULT_HERTZ);
    this.#entityCoder = new Transcoder("entity", sync.entity);
    this.#inputCoder = new Transcoder("input", sync.input);
    this.#encoder = new SnapshotEncoder(sync.entity);
    this.#history = new History(sync, checkSpanMs("maxRewindMs", options.maxRewindMs ?? DEFAULT_KEEP_MS));
    room.handle("sync.input", (message, peer) => this.#receive(message, peer));
    room.on("leave", (peer) => {
      // The seat stays until the next tick, so that the game's own listeners can still ask whose entity it was.
      const seat = this.#seats.get(peer);
      if (seat) seat.left = true;
    });
    room.tick(sync.hertz ?? DEFAULT_HERTZ, (tick) => this.#step(tick));
  }

  /** By id. Change them in place; the next snapshot carries the change. */
  get entities(): ReadonlyMap<number, Entity> {
    return this.#entities;
  }

  get tick(): number {
    return this.#tick;
  }

  /** Input packets that were malformed or part of a flood. */
  get dropped(): number {
    return this.#dropped;
  }

  /** Adds a copy of an entity and returns its id. It replaces any that `owner` had, and goes when `owner` leaves. */
  spawn(entity: Partial<Entity>, owner?: Peer): number {
    if (owner && !this.#room.peers.has(owner)) {
      throw new TautlineError("not-in-room", "An entity's owner must be in the room: spawn it on the room's `join`");
    }
    this.#entities.set(this.#lastId + 1, this.#entityCoder.roundTrip(entity));
    const id = ++this.#lastId;
    if (owner) {
      const seat = this.#seatOf(owner);
      this.despawn(seat.entityId);
      seat.entityId = id;
    }
    return id;
  }

  despawn(id: number): void {
    this.#entities.delete(id);
    this.#viewTicks.delete(id);
  }

  /** The id of the entity that a peer controls. */
  idOf(peer: Peer): number | undefined {
    const id = this.#seats.get(peer)?.entityId ?? 0;
    return this.#entities.has(id) ? id : undefined;
  }

  /** Moves an entity as a player's input would. Call it from `onTick`, for bots. */
  apply(id: number, input: Partial<Input>): void {
    this.#move(id, this.#inputCoder.roundTrip(input));
  }

  /**
   * The world as this entity's owner saw it when giving the input last applied; the present, if it has no owner.
   * The map and its objects are reused by the next call.
   */
  rewind(id: number): ReadonlyMap<number, Readonly<Entity>> {
    const viewTick = this.#viewTicks.get(id);
    return viewTick === undefined ? this.#entities : this.#history.at(viewTick);
  }

  #move(id: number, input: Input): void {
    const entity = this.#entities.get(id);
    if (!entity) return;
    const effect = this.#sync.move(entity, input, tickLengthMs(this.#sync.hertz) / 1000);
    Object.assign(entity, this.#entityCoder.roundTrip(entity));
    if (effect !== undefined) this.#options.onEffect?.(effect as Exclude<Effect, void>, entity, id);
  }

  #seatOf(peer: Peer): Seat<Input> {
    const present = this.#seats.get(peer);
    if (present && !present.left) return present;
    if (present) this.despawn(present.entityId);
    const { visible } = this.#options;
    const entities = this.#entities;
    const seat: Seat<Input> = {
      epoch: ((epochs.get(peer) ?? peer.roomsEntered ?? 0) + 1) % (MAX_EPOCH + 1),
      inputs: new InputBuffer(this.#sync.input),
      stream: this.#encoder.stream(),
      apply: (input, viewTick) => {
        if (entities.has(seat.entityId)) this.#viewTicks.set(seat.entityId, viewTick);
        this.#move(seat.entityId, input);
      },
      visible:
        visible && ((id) => id === seat.entityId || visible(entities.get(id) as Entity, entities.get(seat.entityId))),
      entityId: 0,
      left: false,
    };
    epochs.set(peer, seat.epoch);
    this.#seats.set(peer, seat);
    return seat;
  }

  #receive(message: Uint8Array, peer: Peer): void {
    const seat = this.#seats.get(peer);
    const epoch = cursor.reset(message).varint(MAX_EPOCH);
    const tick = cursor.varint(MAX_COUNT);
    if (!cursor.failed && epoch !== seat?.epoch) return;
    if (!cursor.failed && seat?.inputs.receive(cursor.rest())) seat.stream.acknowledge(tick);
    else this.#dropped++;
  }

  #step(tick: number): void {
    this.#tick = tick;
    this.#error = NO_ERROR;
    for (const peer of this.#seats.keys()) this.#guard(this.#takeInputs, peer);
    if (this.#options.onTick) this.#guard(this.#options.onTick, tick);
    if (tick % this.#ticksPerSnapshot === 0) {
      this.#encoder.capture(tick, this.#entities);
      this.#history.record(tick, this.#entities);
      for (const peer of this.#room.peers) this.#guard(this.#sendSnapshot, peer);
    }
    if (this.#error !== NO_ERROR) throw this.#error;
  }

  /** One player's input that makes the game throw must not stop the tick for the others. The room reports it after. */
  #guard<Argument>(work: (argument: Argument) => void, argument: Argument): void {
    try {
      work(argument);
    } catch (error) {
      if (this.#error === NO_ERROR) this.#error = error;
    }
  }

  readonly #takeInputs = (peer: Peer): void => {
    const seat = this.#seats.get(peer) as Seat<Input>;
    if (seat.left) {
      this.despawn(seat.entityId);
      this.#seats.delete(peer);
    } else seat.inputs.tick(seat.apply);
  };

  readonly #sendSnapshot = (peer: Peer): void => {
    const { epoch, entityId, inputs, stream, visible } = this.#seatOf(peer);
    const snapshot = stream.encode(visible);
    output.end = 0;
    appendVarint(output, epoch);
    appendVarint(output, entityId);
    appendVarint(output, inputs.received);
    appendVarint(output, inputs.received - inputs.applied);
    output.append(snapshot, 0, snapshot.length);
    peer.send("sync.snapshot", output.subarray());
  };
}
