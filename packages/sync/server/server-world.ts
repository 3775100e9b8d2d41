import { checkInteger, TautlineError } from "../../bytes/index.ts";
import type { Point } from "../interest/interest.ts";
import { zeroNonFinite } from "../prediction/input-format.ts";
import { SpawnIdLoan } from "../prediction/spawn-ids.ts";
import { checkSpanMs, DEFAULT_HERTZ, DEFAULT_REWIND_MS, tickLengthMs } from "../schema/checks.ts";
import { type AnyState, type AnySync, claimMessage, inputName, predictsAhead, type Sync } from "../schema/rules.ts";
import { makeScene } from "../schema/scene.ts";
import { MAX_ENTITY_BYTES, Transcoder } from "../schema/transcoder.ts";
import type { EntityRecord } from "./entity-record.ts";
import { EntityStore } from "./entity-store.ts";
import { Faults } from "./faults.ts";
import {
  type AnyHostOptions,
  checkHostOptions,
  type HostOptions,
  type SpawnOptions,
  type SyncPeer,
  type SyncRoom,
} from "./options.ts";
import { Relevance } from "./relevance.ts";
import type { Seat } from "./seat.ts";
import { Seats, stateOf } from "./seats.ts";
import { ServerScene } from "./server-scene.ts";

type AnyPeer = SyncPeer<string>;

/** Totals since `hostWorld`. */
export interface WorldStats {
  /** Bytes sent to all players, headers apart: for each kind, or `entity`, and for `shared` and `personal`. */
  readonly bytesByKind: Readonly<Record<string, number>>;
}

/** Runs a world in a room: it takes inputs, ticks, and sends snapshots until the room ends or it is disposed of. */
export function hostWorld<
  Entity extends object,
  Input extends object,
  Effect,
  Peer extends SyncPeer<Name>,
  Shared = AnyState,
  Personal = AnyState,
  Name extends string = "sync",
>(
  room: SyncRoom<Peer, NoInfer<Name>>,
  sync: Sync<Entity, Input, Effect, Shared, Personal, Name>,
  options: HostOptions<Entity, Effect, NoInfer<Peer>> = {},
): ServerWorld<Entity, Input, Effect, Peer, Shared, Personal> {
  return new ServerWorld(room as SyncRoom<AnyPeer, string>, sync as unknown as AnySync, options as AnyHostOptions);
}

/** The true state of a room's game, as `hostWorld` returns it. */
export class ServerWorld<
  Entity extends object,
  Input extends object,
  _Effect,
  Peer extends SyncPeer<never> = SyncPeer,
  Shared = AnyState,
  Personal = AnyState,
> {
  readonly #room: SyncRoom<AnyPeer, string>;
  readonly #sync: AnySync;
  readonly #options: AnyHostOptions;
  readonly #ticksPerSnapshot: number;
  readonly #seconds: number;
  readonly #inputCoder: Transcoder<object>;
  readonly #faults = new Faults();
  readonly #relevance: Relevance;
  readonly #store: EntityStore;
  readonly #seats: Seats;
  /** Undefined unless the sync has a scene or spawns. */
  readonly #scene: ServerScene | undefined;
  readonly #controllers = new Map<EntityRecord, Seat>();
  /** What the room returned for the handler and the tick. Undefined once the world is disposed of. */
  #undo: unknown[] | undefined;
  /** The seat whose inputs are being applied. */
  #mover: Seat | undefined;
  #tick = 0;
  #snapshotTick = 0;
  #dropped = 0;

  /** @internal */
  constructor(room: SyncRoom<AnyPeer, string>, sync: AnySync, options: AnyHostOptions) {
    checkHostOptions(options);
    const tickMs = tickLengthMs(sync.hertz);
    const rewindMs = checkSpanMs("maxRewindMs", options.maxRewindMs ?? DEFAULT_REWIND_MS);
    this.#room = room;
    this.#sync = sync;
    this.#options = options;
    this.#ticksPerSnapshot = checkInteger("ticksPerSnapshot", options.ticksPerSnapshot ?? 1, 1, DEFAULT_HERTZ);
    this.#seconds = tickMs / 1000;
    this.#inputCoder = new Transcoder("input", sync.input, MAX_ENTITY_BYTES);
    this.#relevance = new Relevance(options, this.#faults);
    this.#store = new EntityStore(sync, rewindMs / tickMs, this.#relevance, this.#faults);
    this.#seats = new Seats(sync, this.#ticksPerSnapshot, this.#relevance, this.#faults);
    this.#undo = [claimMessage("hostWorld", () => room.handle(inputName(sync), this.#receive))];
    try {
      const scene = sync.scene && makeScene(sync.scene);
      this.#scene = predictsAhead(sync) ? new ServerScene(scene, this.#store.awake, this.#faults, tickMs) : undefined;
    } catch (error) {
      this.dispose();
      throw error;
    }
    room.on("leave", this.#onLeave);
    if (sync.scene) room.on("dispose" as "leave", this.#onRoomEnd);
    this.#undo.push(room.tick(sync.hertz ?? DEFAULT_HERTZ, this.#step));
  }

  /** By id. Change them in place, static ones apart; the next snapshot carries the change. */
  get entities(): ReadonlyMap<number, Entity> {
    return this.#store.entities as Map<number, Entity>;
  }

  /** The room's own state, which every player gets. Change it in place. */
  get shared(): Shared {
    return stateOf("shared", this.#seats.context.shared) as Shared;
  }

  get tick(): number {
    return this.#tick;
  }

  /** Input packets that were malformed or part of a flood. */
  get dropped(): number {
    return this.#dropped;
  }

  /** A new snapshot on each read. */
  get stats(): WorldStats {
    return { bytesByKind: this.#seats.context.counters.read() };
  }

  /** Adds a copy of an entity and returns its id. It replaces any that `owner` had, and goes when `owner` leaves. */
  spawn(entity: Partial<Entity>, owner?: Peer, options?: SpawnOptions): number {
    this.#checkOpen();
    const seat = owner ? this.#seatInRoom(owner, "An entity's owner") : undefined;
    if (seat && options?.static) throw staticError("A player's entity");
    const record = this.#store.add(entity, Boolean(options?.static));
    if (seat) {
      this.despawn(seat.sight.own?.id ?? 0);
      this.#hand(record, seat);
    }
    return record.id;
  }

  despawn(id: number): void {
    const record = this.#store.records.get(id);
    if (!record) return;
    this.#hand(record, undefined);
    this.#scene?.exclude(record, this.#tick + 1);
    this.#store.remove(record, this.#snapshotTick + this.#ticksPerSnapshot);
  }

  /** Sets fields of an entity. It is the one way to change a static one, whose frozen object it replaces. */
  change(id: number, fields: Partial<Entity>): void {
    this.#store.change(this.#store.find(id), fields);
  }

  /** Hands an entity to a player, or with `undefined` to nobody. The one that the player had stays in the world. */
  control(id: number, peer: Peer | undefined): void {
    const record = this.#store.find(id);
    if (record.isStatic) throw staticError(`Entity ${id}, to be controlled,`);
    if (peer) this.#checkInRoom(peer, "The player given to control()");
    // Seating a player who has just come back vacates its last seat, which must not take this entity along.
    if (this.#controllers.get(record)?.left) this.#hand(record, undefined);
    this.#hand(record, peer && this.#seatOf(peer as AnyPeer));
  }

  /** Centres a player's `interest` on a point, until it is given `undefined` or a new entity. */
  lookAt(peer: Peer, point: Point | null | undefined): void {
    this.#relevance.aim(this.#seatInRoom(peer, "The player given to lookAt()").sight, point);
  }

  /** A player's own state, which nobody else gets. Change it in place. It still answers in the room's `leave`. */
  personal(peer: Peer): Personal {
    const leaving = this.#room.peers.has(peer as AnyPeer) ? undefined : this.#seats.byPeer.get(peer as AnyPeer);
    return stateOf(
      "personal",
      (leaving ?? this.#seatInRoom(peer, "The player given to personal()")).personal,
    ) as Personal;
  }

  /** The id of the entity that a peer controls. */
  idOf(peer: Peer): number | undefined {
    return this.#seats.byPeer.get(peer as AnyPeer)?.sight.own?.id;
  }

  /** Moves an entity as a player's input would. Call it from `onTick`, for bots. */
  apply(id: number, input: Partial<Input>): void {
    const settled = zeroNonFinite(this.#inputCoder.roundTrip(input));
    const record = this.#store.records.get(id);
    if (record?.isStatic) throw staticError(`Entity ${id}, to be moved,`);
    if (record) this.#move(record, settled);
  }

  /**
   * The world as this entity's owner saw it when giving the input last applied; the present, if it has no owner.
   * The map and its objects are reused by the next call.
   */
  rewind(id: number): ReadonlyMap<number, Readonly<Entity>> {
    const viewTick = this.#store.records.get(id)?.viewTick;
    return viewTick === undefined ? this.entities : (this.#store.rewind.at(viewTick) as Map<number, Entity>);
  }

  /** Stops the world and empties every view of it. The room goes on, and may host another. */
  dispose(): void {
    const undo = this.#undo;
    if (!undo) return;
    this.#undo = undefined;
    for (const each of undo) if (typeof each === "function") each();
    this.#room.off?.("leave", this.#onLeave);
    for (const seat of this.#seats.byPeer.values()) {
      seat.end();
      this.#seats.remove(seat);
    }
    for (const id of this.#store.records.keys()) this.despawn(id);
    if (this.#sync.scene) this.#room.off?.("dispose" as "leave", this.#onRoomEnd);
    this.#scene?.dispose();
  }

  #checkOpen(): void {
    if (!this.#undo) throw new TautlineError("closed", "This world has been disposed of");
  }

  #hand(record: EntityRecord, seat: Seat | undefined): void {
    const former = this.#controllers.get(record);
    if (former === seat) return;
    if (former) former.sight.own = undefined;
    record.viewTick = undefined;
    this.#controllers.delete(record);
    if (!seat) return;
    if (seat.sight.own) this.#hand(seat.sight.own, undefined);
    seat.sight.own = record;
    seat.sight.camera = undefined;
    this.#controllers.set(record, seat);
  }

  #seatInRoom(peer: Peer, who: string): Seat {
    this.#checkInRoom(peer, who);
    return this.#seatOf(peer as AnyPeer);
  }

  #checkInRoom(peer: Peer, who: string): void {
    this.#checkOpen();
    if (this.#room.peers.has(peer as AnyPeer)) return;
    const isPeer = typeof (peer as AnyPeer | undefined)?.send === "function";
    const problem = isPeer ? "in the room: wait for the room's `join`" : "a peer: check the order of the arguments";
    throw new TautlineError("not-in-room", `${who} must be ${problem}`);
  }

  #seatOf(peer: AnyPeer): Seat {
    const present = this.#seats.byPeer.get(peer);
    if (present && !present.left) return present;
    if (present) this.#vacate(present);
    return this.#seats.add(peer, this.#sync.spawns && new SpawnIdLoan(() => this.#store.lendIds()));
  }

  #vacate(seat: Seat): void {
    this.despawn(seat.sight.own?.id ?? 0);
    this.#seats.remove(seat);
  }

  /** The entity is rounded before and after, so that `move` sees here just what it sees in a prediction. */
  #move(record: EntityRecord, input: object, claim = 0): void {
    const { entity, schema } = record;
    try {
      schema.round(entity);
    } catch {}
    const effect = this.#sync.move(entity, input, this.#seconds);
    record.settle();
    if (effect === undefined) return;
    const fields = this.#sync.spawns?.(effect, entity);
    if (!fields) this.#options.onEffect?.(effect, entity, record.id);
    else {
      const spawned = this.#store.add(fields, false, this.#mover?.spawnIds?.take(claim));
      this.#scene?.noteSpawn(spawned, this.#tick);
      this.#options.onEffect?.(effect, entity, record.id, spawned.id);
    }
  }

  readonly #applyInput = (input: object, viewTick: number, claim?: number): void => {
    const own = this.#mover?.sight.own;
    if (!own) return;
    own.viewTick = viewTick;
    this.#move(own, input, claim);
  };

  readonly #receive = (message: Uint8Array, peer: AnyPeer): void => {
    if (this.#seats.byPeer.get(peer)?.receive(message) === false) this.#dropped++;
  };

  /** The seat stays until the next tick, so that the game's own listeners can still ask whose entity it was. */
  readonly #onLeave = (peer: AnyPeer): void => this.#seats.byPeer.get(peer)?.end();

  readonly #onRoomEnd = (): void => this.#scene?.dispose();

  readonly #step = (tick: number): void => {
    if (!this.#undo) return;
    this.#tick = tick;
    for (const seat of this.#seats.byPeer.values()) {
      this.#mover = seat;
      try {
        if (seat.left) this.#vacate(seat);
        else seat.applyInputs(tick, this.#applyInput);
      } catch (error) {
        this.#faults.fromGame(error);
      }
    }
    this.#mover = undefined;
    this.#scene?.step(tick);
    try {
      if (this.#undo) this.#options.onTick?.(tick);
    } catch (error) {
      this.#faults.fromGame(error);
    }
    if (this.#undo && tick % this.#ticksPerSnapshot === 0) this.#snapshot(tick);
    this.#faults.throwNext();
  };

  #snapshot(tick: number): void {
    for (const peer of this.#room.peers) this.#seatOf(peer);
    this.#scene?.review(tick);
    const previousTick = this.#snapshotTick;
    this.#snapshotTick = tick;
    this.#relevance.during(() => {
      this.#store.capture(tick, previousTick);
      this.#seats.send(tick, this.#scene);
    });
  }
}

function staticError(who: string): TautlineError {
  return new TautlineError("bad-option", `${who} must not be static: spawn it without { static: true }`);
}
