import { TautlineError } from "../../bytes/index.ts";
import { SYNC_FORMAT } from "../../core/index.ts";
import { FORMAT_2_BYTE, fingerprintOf, MAX_EPOCH, OPENING_ZEROS, RESTART, STOP } from "../replication/format.ts";
import { inputName, schemaOf } from "../schema/rules.ts";
import { Cursor, MAX_U32 } from "../schema/varint.ts";
import { MAX_SILENCE_MS } from "../time/server-timeline.ts";
import { Visit, type VisitContext } from "./visit.ts";

/** An epoch that has been let go of is not begun again while answers to it may still be on their way. */
const RETIRED_MS = 5000;
const RESTART_MS = 100;
/** Snapshots and the news of a room can pass each other. A visit this young may be that of the next room. */
const EARLY_MS = 3000;
/** A visit that may be the last room's ends when it falls silent, unless it has gone on for this long. */
const DOUBT_MS = 2000;
const NO_EPOCH = -1;

/** For each client and name, when each epoch was let go of. They outlast a view, because its successor gets the same packets. */
const retirements = new WeakMap<object, Map<string, Float64Array>>();
const cursor = /* @__PURE__ */ new Cursor();

/** Follows a client from one epoch to the next, as it changes rooms and as worlds come and go. */
export class Visits {
  current: Visit | undefined;
  readonly #context: VisitContext;
  readonly #fingerprint: number;
  readonly #retiredAtMs: Float64Array;
  #roomId: string | undefined;
  /** How many have begun since the room last changed, and the epoch that was followed until then. */
  #countInRoom = 0;
  #formerEpoch = NO_EPOCH;
  #refusedEpoch = NO_EPOCH;
  #receivedAtMs = 0;
  #beganAtMs = 0;
  #doubtUntilMs = -Infinity;
  #restartedAtMs = -Infinity;

  constructor(context: VisitContext) {
    const { client, sync } = context;
    this.#context = context;
    this.#fingerprint = fingerprintOf(sync);
    const byName = retirements.get(client) ?? new Map<string, Float64Array>();
    this.#retiredAtMs = byName.get(inputName(sync)) ?? new Float64Array(MAX_EPOCH + 1).fill(-Infinity);
    retirements.set(client, byName.set(inputName(sync), this.#retiredAtMs));
  }

  /** The current visit, unless it has begun before the news of its room. */
  get inRoom(): Visit | undefined {
    return this.#roomId === undefined ? undefined : this.current;
  }

  /** The visit to draw now. */
  shown(nowMs: number): Visit | undefined {
    this.#followRoom();
    const heardAtMs = this.current?.timeline.heardAtMs ?? -Infinity;
    if (heardAtMs === -Infinity) return undefined;
    if (heardAtMs < this.#doubtUntilMs && nowMs - heardAtMs >= MAX_SILENCE_MS) this.#drop();
    return this.inRoom;
  }

  /** Takes a message from the server. False if it could not be used. */
  receive(message: Uint8Array): boolean {
    this.#followRoom();
    this.#receivedAtMs = this.#context.client.receivedAtMs;
    if (message.length < 2) return false;
    if (message[0] >= FORMAT_2_BYTE) return this.#receivePacket(message);
    for (let at = 1; at <= OPENING_ZEROS; at++) if (message[at] !== 0) return this.#receiveReleased(message);
    return this.#receiveOpening(message);
  }

  /** Tells the server to send no more. */
  stop(): void {
    if (this.current && !this.current.released) this.#request(this.current.epoch, STOP);
    this.#drop();
  }

  #receivePacket(message: Uint8Array): boolean {
    const epoch = message[0] - FORMAT_2_BYTE;
    const visit = this.#visitOf(epoch, false);
    if (message[1] === 0) {
      this.#retiredAtMs[epoch] = this.#receivedAtMs;
      if (visit) this.#drop();
    } else if (visit) return visit.receive(cursor.reset(message, 1));
    else this.#restart(epoch);
    return true;
  }

  #receiveOpening(message: Uint8Array): boolean {
    const epoch = message[0];
    const format = cursor.reset(message, 1 + OPENING_ZEROS).varint(MAX_U32);
    if (format > SYNC_FORMAT) return this.#refuse(epoch, "its server is of a newer release");
    const fingerprint = cursor.varint(MAX_U32);
    if (message[cursor.skip(1)] !== FORMAT_2_BYTE + epoch || cursor.failed) return false;
    if (fingerprint !== this.#fingerprint)
      return this.#refuse(epoch, "its `scene`, `spawns`, `hertz`, `kinds` or `precision` are not the server's");
    const visit = this.#visitOf(epoch, false);
    if (visit) return visit.receive(cursor);
    if (this.#receivedAtMs - this.#retiredAtMs[epoch] >= RETIRED_MS) return this.#begin(epoch, false).receive(cursor);
    this.#restart(epoch);
    return true;
  }

  #receiveReleased(message: Uint8Array): boolean {
    const epoch = message[0];
    if (this.#roomId === undefined) return true;
    if (schemaOf(this.#context.sync).hasKinds) return this.#refuse(epoch, "its server is too old for `kinds`");
    return (this.#visitOf(epoch, true) ?? this.#begin(epoch, true)).receive(cursor.reset(message, 1));
  }

  #visitOf(epoch: number, released: boolean): Visit | undefined {
    return this.current?.epoch === epoch && this.current.released === released ? this.current : undefined;
  }

  #followRoom(): void {
    const roomId = this.#context.client.room?.id;
    if (roomId === this.#roomId) return;
    const { current } = this;
    const fromRoom = this.#roomId !== undefined;
    const isYoung = current?.released === false && this.#receivedAtMs - this.#beganAtMs < EARLY_MS;
    const isEarly = isYoung && roomId !== undefined && this.#countInRoom > (fromRoom ? 1 : 0);
    this.#roomId = roomId;
    this.#countInRoom = isEarly ? 1 : 0;
    this.#formerEpoch = current?.epoch ?? NO_EPOCH;
    this.#doubtUntilMs = fromRoom ? this.#receivedAtMs + DOUBT_MS : -Infinity;
    if (!isEarly) this.#drop();
  }

  #begin(epoch: number, released: boolean): Visit {
    this.#drop();
    this.current = new Visit(this.#context, epoch, released);
    this.#countInRoom++;
    this.#refusedEpoch = NO_EPOCH;
    this.#beganAtMs = this.#receivedAtMs;
    this.#doubtUntilMs = epoch === this.#formerEpoch ? this.#receivedAtMs + DOUBT_MS : -Infinity;
    return this.current;
  }

  #drop(): void {
    const { current } = this;
    if (current && !current.released) this.#retiredAtMs[current.epoch] = this.#receivedAtMs;
    this.current = undefined;
    current?.dispose();
  }

  /** The server may believe that this end has things which it has not. It ignores this if the epoch is over. */
  #restart(epoch: number): void {
    if (this.#receivedAtMs - this.#restartedAtMs < RESTART_MS) return;
    this.#restartedAtMs = this.#receivedAtMs;
    this.#request(epoch, RESTART);
  }

  #request(epoch: number, request: number): void {
    this.#context.client.send(inputName(this.#context.sync), Uint8Array.of(FORMAT_2_BYTE + epoch, request, 0));
  }

  #refuse(epoch: number, why: string): false {
    if (epoch === this.#refusedEpoch) return false;
    this.#refusedEpoch = epoch;
    this.#drop();
    this.#context.report(
      new TautlineError("world-unreadable", `This page cannot read the room's world, because ${why}: reload it`),
    );
    return false;
  }
}
