import { TautlineError } from "../../bytes/index.ts";
import { SYNC_FORMAT } from "../../core/index.ts";
import { InputBuffer } from "../prediction/input-buffer.ts";
import { PinnedInputs } from "../prediction/pinned-inputs.ts";
import type { SpawnIdLoan } from "../prediction/spawn-ids.ts";
import type { ReleasedSender } from "../released/released-sender.ts";
import type { SnapshotStream } from "../released/snapshot-encoder.ts";
import { ACKNOWLEDGE, FORMAT_2_BYTE, MAX_BITMAP_BYTES, MAX_EPOCH, RESTART, STOP } from "../replication/format.ts";
import { Outlet } from "../replication/outlet.ts";
import type { Ghost, Replica } from "../replication/replica.ts";
import { type SenderContext, SnapshotSender } from "../replication/snapshot-sender.ts";
import { type AnySync, schemaOf, snapshotName } from "../schema/rules.ts";
import { Cursor, MAX_COUNT } from "../schema/varint.ts";
import type { SyncPeer } from "./options.ts";
import type { Relevance } from "./relevance.ts";
import type { Sight } from "./sight.ts";

/** What the seats of a world share. */
export interface SeatContext extends SenderContext {
  readonly sync: AnySync;
  /** The time between snapshots. */
  readonly spanMs: number;
  readonly relevance: Relevance;
  readonly released: ReleasedSender;
  readonly shared: Replica | undefined;
}

/** A restart sends a whole view again, so a player gets no more than one in this time. */
const RESTART_MS = 250;
/** A player's next room, on any node, takes the next epoch, so a restart takes one that is far from it. */
const RESTART_EPOCHS = 37;

const epochs = new WeakMap<object, number>();
const cursor = /* @__PURE__ */ new Cursor();

/** One player's stay in one world: its inputs, and its snapshots in whichever format its page reads. */
export class Seat {
  readonly sight: Sight;
  readonly personal: Replica | undefined;
  readonly spawnIds: SpawnIdLoan | undefined;
  /** True from the room's `leave` until the next tick. */
  left = false;
  /** Set for a released page. */
  stream: SnapshotStream | undefined;
  readonly #context: SeatContext;
  readonly #outlet: Outlet;
  /** The ghosts of `shared` and `personal`. */
  readonly #first: Ghost[] = [];
  #inputs!: InputBuffer<object>;
  /** Takes the place of `inputs` in a world with a scene or spawns, unless the page is a released one. */
  #pinned: PinnedInputs<object> | undefined;
  #sender: SnapshotSender;
  #restartWanted = false;
  #restartedTick = -Infinity;
  #refused = false;
  /** The count of `rejoins` that its sender is for. */
  #rejoins: number | undefined;

  constructor(
    context: SeatContext,
    peer: SyncPeer<string>,
    personal: Replica | undefined,
    spawnIds: SpawnIdLoan | undefined,
  ) {
    this.#context = context;
    this.#outlet = new Outlet(peer, snapshotName(context.sync), context.spanMs);
    this.sight = context.relevance.addSight(peer);
    this.#rejoins = this.#outlet.linked?.rejoins;
    this.personal = personal;
    this.spawnIds = spawnIds;
    this.#resetInputs();
    for (const replica of [context.shared, personal]) if (replica) this.#first.push(this.sight.enter(replica));
    for (const ghost of this.#first) this.sight.show(ghost, true);
    this.#sender = this.#newSender(1);
    if ((this.#outlet.linked?.syncFormat ?? SYNC_FORMAT) >= SYNC_FORMAT) return;
    // A released page that does not follow this world need not be able to read it, so first see if it answers.
    if (schemaOf(context.sync).hasKinds) this.#sender.stopped = true;
    else this.stream = context.released.stream();
  }

  /** Takes a message from the player. False if it is malformed or part of a flood. */
  receive(message: Uint8Array): boolean {
    if (!(message[0] >= FORMAT_2_BYTE)) return this.#receiveReleased(message);
    const sender = this.#sender;
    const number = cursor.reset(message, 1).varint(4 * MAX_COUNT);
    const start = cursor.skip(cursor.varint(MAX_BITMAP_BYTES));
    const request = number & 3;
    if (cursor.failed || request > STOP) return false;
    if (message[0] !== FORMAT_2_BYTE + sender.epoch || this.stream) return true;
    if (request === RESTART) this.#restartWanted = true;
    if (request === STOP) sender.stopped = sender.answered = true;
    if (request !== ACKNOWLEDGE) return true;
    if (!sender.acknowledge(number / 4, message, start, cursor.at)) return false;
    return this.#pinned ? this.#pinned.receive(cursor) : this.#inputs.receive(cursor.rest());
  }

  /** Call once a tick. */
  applyInputs(tick: number, apply: (input: object, viewTick: number, claim?: number) => void): void {
    if (this.#pinned && !this.stream) this.#pinned.tick(tick, apply);
    else this.#inputs.tick(apply);
  }

  /** Call before the player's ghosts are brought up to date for a snapshot. */
  restartIfWanted(): void {
    const { entries, tickMs } = this.#context;
    const rejoins = this.#outlet.linked?.rejoins;
    const mayRestart = this.#restartWanted && (entries.tick - this.#restartedTick) * tickMs >= RESTART_MS;
    // A page that has taken the peer over has nothing of the world.
    if (this.stream || !(mayRestart || rejoins !== this.#rejoins)) return;
    this.#rejoins = rejoins;
    this.#restartWanted = false;
    this.#restartedTick = entries.tick;
    this.#sender = this.#newSender(RESTART_EPOCHS);
    this.#resetInputs();
    this.sight.reset();
  }

  /** Sends the present snapshot. */
  send(): void {
    if (this.#refused) return;
    if (this.stream) {
      this.#sendReleased(this.stream);
      return;
    }
    const own = this.sight.pinnedGhost;
    this.#sender.send(own?.wanted ? own : undefined, this.#first, this.#pinned ?? this.#inputs);
  }

  /** Tells the player that its stay is over. */
  end(): void {
    if (!this.left && !this.stream && !this.#refused) this.#sender.end();
    this.left = true;
  }

  #resetInputs(): void {
    const { sync, tickMs, ahead } = this.#context;
    this.#inputs = InputBuffer.forRoom(sync.input, tickMs);
    this.#pinned = ahead ? new PinnedInputs(sync.input) : undefined;
  }

  #newSender(step: number): SnapshotSender {
    const { sight } = this;
    const { relevance } = this.#context;
    const epoch = ((epochs.get(sight.peer) ?? sight.peer.roomsEntered ?? 0) + step) % (MAX_EPOCH + 1);
    epochs.set(sight.peer, epoch);
    const costOf = (ghost: Ghost): number => relevance.costOf(sight, ghost);
    return new SnapshotSender(epoch, this.#context, this.#outlet, sight, costOf, this.spawnIds);
  }

  #receiveReleased(message: Uint8Array): boolean {
    const epoch = cursor.reset(message).varint(MAX_EPOCH);
    const tick = cursor.varint(MAX_COUNT);
    if (cursor.failed) return false;
    if (epoch !== this.#sender.epoch || this.#refused) return true;
    if (this.#sender.answered || !this.#inputs.receive(cursor.rest())) return false;
    if (this.stream) this.stream.acknowledge(tick);
    else if (schemaOf(this.#context.sync).hasKinds) this.#refuse("it has several kinds of entity");
    else {
      this.sight.reset();
      this.stream = this.#context.released.stream();
    }
    return true;
  }

  #sendReleased(stream: SnapshotStream): void {
    const { sight } = this;
    const inputs = this.#inputs;
    const { released, counters, sync } = this.#context;
    const header = [this.#sender.epoch, sight.own?.id ?? 0, inputs.received, inputs.received - inputs.applied];
    let message: Uint8Array;
    try {
      message = released.encode(stream, sight, header);
    } catch {
      this.#refuse("a player sees too much of it at once");
      return;
    }
    counters.add(Infinity, 0, message.length);
    sight.peer.send(snapshotName(sync), message);
  }

  /** A released page can be told of an error only by closing it. If that cannot be done, the server is told. */
  #refuse(why: string): void {
    const error = new TautlineError("world-unreadable", `This page is too old for this world (${why}): reload it`);
    this.#refused = true;
    this.stream = undefined;
    if (!this.#outlet.linked) throw error;
    this.#outlet.linked.close({ code: error.code, message: error.message });
  }
}
