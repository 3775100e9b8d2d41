import { badOption, checkFunction, Packet } from "../bytes/index.ts";
import { InputSender } from "./prediction/input-sender.ts";
import { Predictor, type PredictorOptions } from "./prediction/predictor.ts";
import { Interpolator, type InterpolatorOptions } from "./replication/interpolator.ts";
import { SnapshotDecoder } from "./replication/snapshot-decoder.ts";
import { checkSpanMs, tickLengthMs } from "./schema/checks.ts";
import { MAX_EPOCH, MAX_MESSAGE_BYTES, type Sync } from "./schema/rules.ts";
import { appendVarint, Cursor, MAX_COUNT, MAX_U32 } from "./schema/varint.ts";
import { ServerClock } from "./time/clock.ts";

/** What a world needs of a client. A Tautline client whose protocol has `sync.messages` fits. */
export interface SyncClient {
  readonly room: { readonly id: string } | undefined;
  readonly rttMs: number;
  readonly receivedAtMs: number;
  handle(name: "sync.snapshot", handler: (message: Uint8Array) => void): unknown;
  send(name: "sync.input", message: Uint8Array): unknown;
}

export interface JoinOptions<Entity, Input, Effect> extends InterpolatorOptions, PredictorOptions {
  /** Reads the controls. `update` calls it once for each tick in which this player has an entity. */
  readonly input: () => Partial<Input>;
  /** Gets whatever a predicted `move` returns, unless that is undefined: once, never in a replay. Default: nothing. */
  readonly onEffect?: (effect: Exclude<Effect, void>, entity: Readonly<Entity>) => void;
}

/** Totals since `joinWorld`, and the present delay. */
export interface SyncStats {
  /** How far behind the server's present other entities are drawn. */
  readonly delayMs: number;
  /** Frames, by how other entities were drawn in them. */
  readonly interpolated: number;
  readonly extrapolated: number;
  readonly frozen: number;
  /** Times that the server moved this player away from its prediction, teleports apart. */
  readonly corrections: number;
  /** Snapshots that could not be used. */
  readonly dropped: number;
}

/** After a longer frame the missed ticks are skipped. */
const MAX_CATCH_UP_MS = 250;
/** With no snapshot for this long the player stands still, rather than walk on and be pulled back. */
const MAX_SILENCE_MS = 1000;
/** With no input to ride on, as in a hidden tab, snapshots are acknowledged this often. */
const ACKNOWLEDGE_MS = 100;
const NO_EPOCH = -1;

const cursor = /* @__PURE__ */ new Cursor();
const output = /* @__PURE__ */ new Packet(MAX_MESSAGE_BYTES);

/** Follows the world of whichever room the client is in. Call it once, right after `connect`. */
export function joinWorld<Entity extends object, Input extends object, Effect>(
  client: SyncClient,
  sync: Sync<Entity, Input, Effect>,
  options: JoinOptions<Entity, Input, Effect>,
): ClientWorld<Entity, Input, Effect> {
  return new ClientWorld(client, sync, options);
}

/** What belongs to one stay in one room. */
class Visit<Entity extends object, Input extends object, Effect> {
  readonly epoch: number;
  readonly clock: ServerClock;
  readonly inputs: InputSender<Input>;
  readonly decoder: SnapshotDecoder<Entity>;
  readonly interpolator: Interpolator<Entity>;
  predictor: Predictor<Entity, Input, Effect> | undefined;
  selfId: number | undefined;
  heardAtMs = -Infinity;
  /** The clock's last reading, the last whole tick that got an input, and the tick on screen. */
  tick = 0;
  inputTick = 0;
  viewTick = 0;
  /** How far the picture is through the newest input's tick. */
  share = 1;

  constructor(sync: Sync<Entity, Input, Effect>, options: InterpolatorOptions, epoch: number, received: number) {
    this.epoch = epoch;
    this.clock = new ServerClock(sync.hertz);
    this.inputs = new InputSender(sync.input, received);
    this.decoder = new SnapshotDecoder(sync.entity);
    this.interpolator = new Interpolator(sync, options);
  }
}

/** The game as one player sees it, as `joinWorld` returns it. */
export class ClientWorld<Entity extends object, Input extends object, Effect> {
  /** False draws this player like any other, and holds back effects. Default: true. */
  prediction = true;
  /** False draws the newest snapshot as it is. Default: true. */
  interpolation = true;
  readonly #client: SyncClient;
  readonly #sync: Sync<Entity, Input, Effect>;
  readonly #options: JoinOptions<Entity, Input, Effect>;
  readonly #tickMs: number;
  readonly #entities = new Map<number, Readonly<Entity>>();
  readonly #stats = { delayMs: 0, interpolated: 0, extrapolated: 0, frozen: 0, corrections: 0, dropped: 0 };
  #visit: Visit<Entity, Input, Effect>;
  #roomId: string | undefined;
  /** The epoch that was being followed when the room last changed. */
  #formerEpoch = NO_EPOCH;
  #sentAtMs = -Infinity;

  /** @internal */
  constructor(client: SyncClient, sync: Sync<Entity, Input, Effect>, options: JoinOptions<Entity, Input, Effect>) {
    checkFunction("input", options?.input);
    checkSpanMs("smoothingMs", options.smoothingMs ?? 0);
    this.#client = client;
    this.#sync = sync;
    this.#options = options;
    this.#tickMs = tickLengthMs(sync.hertz);
    this.#visit = new Visit(sync, options, NO_EPOCH, 0);
    client.handle("sync.snapshot", (message) => this.#receive(message));
  }

  /** What to draw, by id: this player predicted, the others interpolated. `update` reuses the map and its objects. */
  get entities(): ReadonlyMap<number, Readonly<Entity>> {
    return this.#entities;
  }

  /** The id of this player's entity, if it has one. */
  get selfId(): number | undefined {
    return this.#visit.selfId;
  }

  /** This player's entry in `entities`. */
  get self(): Readonly<Entity> | undefined {
    return this.#entities.get(this.#visit.selfId ?? 0);
  }

  /** The newest snapshot, as the server sent it. */
  get latest(): ReadonlyMap<number, Readonly<Entity>> {
    return this.#visit.decoder.entities;
  }

  /** The server's tick at the last `update`, with a fraction. Within a room it never goes back. */
  get tick(): number {
    return this.#visit.tick;
  }

  /** The same in milliseconds. */
  get timeMs(): number {
    return this.#visit.tick * this.#tickMs;
  }

  /** A new snapshot on each read. */
  get stats(): SyncStats {
    return { ...this.#stats };
  }

  /** Call once a frame, before drawing, with the time by `performance.now()` or `requestAnimationFrame`. */
  update(nowMs: number): void {
    if (!Number.isFinite(nowMs)) throw badOption("The time given to update()", "as by performance.now()", nowMs);
    this.#followRoom();
    // Snapshots and news of a room can pass each other, so only silence shows that the former epoch is the old room's.
    const { epoch, heardAtMs } = this.#visit;
    if (epoch === this.#formerEpoch && heardAtMs > -Infinity && nowMs - heardAtMs >= MAX_SILENCE_MS) {
      this.#begin(NO_EPOCH, 0);
    }
    const visit = this.#visit;
    if (visit.decoder.tick === 0) return;
    visit.tick = visit.clock.tick(nowMs);
    // Inputs go first: they answer the picture that is on screen, not the one about to be made.
    this.#takeInputs(visit, nowMs);

    const { decoder, interpolator, predictor, selfId } = visit;
    const others = this.interpolation ? interpolator.at(nowMs) : decoder.entities;
    visit.viewTick = this.interpolation ? interpolator.tick : decoder.tick;
    this.#stats[this.interpolation ? interpolator.mode : "frozen"]++;
    this.#stats.delayMs = (visit.tick - visit.viewTick) * this.#tickMs;
    for (const id of this.#entities.keys()) if (!others.has(id)) this.#entities.delete(id);
    for (const [id, entity] of others) this.#entities.set(id, entity);
    if (predictor && this.prediction) this.#entities.set(selfId as number, predictor.at(nowMs, visit.share));
  }

  #followRoom(): void {
    const roomId = this.#client.room?.id;
    if (roomId === this.#roomId) return;
    this.#roomId = roomId;
    this.#formerEpoch = this.#visit.epoch;
    this.#begin(NO_EPOCH, 0);
  }

  #takeInputs(visit: Visit<Entity, Input, Effect>, nowMs: number): void {
    const { inputs, predictor } = visit;
    const wholeTick = Math.floor(visit.tick);
    const due = Math.min(wholeTick - (visit.inputTick || wholeTick - 1), Math.ceil(MAX_CATCH_UP_MS / this.#tickMs));
    const playing = predictor && nowMs - visit.heardAtMs < MAX_SILENCE_MS;
    visit.inputTick = wholeTick;
    visit.share = playing ? visit.tick - wholeTick : 1;
    if (!playing || due <= 0) return;
    for (let count = 0; count < due; count++) {
      const input = inputs.push(this.#options.input(), visit.viewTick);
      const effect = predictor.predict(inputs.sequence, input);
      if (effect !== undefined && this.prediction) {
        this.#options.onEffect?.(effect as Exclude<Effect, void>, predictor.state);
      }
    }
    this.#send(nowMs);
  }

  #receive(message: Uint8Array): void {
    const client = this.#client;
    this.#followRoom();
    if (!client.room) return;
    const epoch = cursor.reset(message).varint(MAX_EPOCH);
    const selfId = cursor.varint(MAX_U32);
    const received = cursor.varint(MAX_COUNT);
    const applied = received - cursor.varint(received);
    if (cursor.failed) {
      this.#stats.dropped++;
      return;
    }
    if (epoch !== this.#visit.epoch) this.#begin(epoch, received);
    const { clock, decoder, inputs, interpolator } = this.#visit;
    const { receivedAtMs } = client;
    if (decoder.decode(cursor.rest())) {
      this.#visit.heardAtMs = receivedAtMs;
      clock.sample(decoder.tick, receivedAtMs, client.rttMs);
      interpolator.add(decoder.tick, decoder.entities, receivedAtMs);
      inputs.acknowledge(received);
      this.#reconcile(selfId, applied);
    } else this.#stats.dropped++;
    if (receivedAtMs - this.#sentAtMs >= ACKNOWLEDGE_MS) this.#send(receivedAtMs);
  }

  #reconcile(selfId: number, applied: number): void {
    const visit = this.#visit;
    const self = visit.decoder.entities.get(selfId);
    if (self && visit.predictor && visit.selfId === selfId) {
      const before = visit.predictor.corrections;
      visit.predictor.reconcile(applied, self);
      this.#stats.corrections += visit.predictor.corrections - before;
    } else {
      visit.selfId = self && selfId;
      visit.predictor = self && new Predictor<Entity, Input, Effect>(this.#sync, self, this.#options);
    }
  }

  #begin(epoch: number, received: number): void {
    this.#visit = new Visit(this.#sync, this.#options, epoch, received);
    this.#entities.clear();
  }

  #send(nowMs: number): void {
    const { epoch, decoder, inputs } = this.#visit;
    const packet = inputs.encode();
    output.end = 0;
    appendVarint(output, epoch);
    appendVarint(output, decoder.tick);
    output.append(packet, 0, packet.length);
    this.#sentAtMs = nowMs;
    this.#client.send("sync.input", output.subarray());
  }
}
