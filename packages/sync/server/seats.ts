import { TautlineError } from "../../bytes/index.ts";
import type { SpawnIdLoan } from "../prediction/spawn-ids.ts";
import { ReleasedSender } from "../released/released-sender.ts";
import { EntryEncoder } from "../replication/entry-encoder.ts";
import { fingerprintOf, PERSONAL_KEY, SHARED_KEY } from "../replication/format.ts";
import { KindCounters } from "../replication/kind-counters.ts";
import { Replica } from "../replication/replica.ts";
import { tickLengthMs } from "../schema/checks.ts";
import { popTo } from "../schema/lists.ts";
import { type AnySync, predictsAhead, schemaOf } from "../schema/rules.ts";
import { Schema } from "../schema/schema.ts";
import type { Faults } from "./faults.ts";
import type { SyncPeer } from "./options.ts";
import type { Relevance } from "./relevance.ts";
import { Seat, type SeatContext } from "./seat.ts";
import type { ServerScene } from "./server-scene.ts";

type Peer = SyncPeer<string>;

/** Players move little in this many snapshots, and an order that is a little out costs only time. */
const SNAPSHOTS_PER_SORT = 32;

/** The players of a world, and the sending of each snapshot to all of them. */
export class Seats {
  readonly byPeer: Map<Peer, Seat> = new Map();
  readonly context: SeatContext;
  readonly #faults: Faults;
  readonly #personal: Schema<object> | undefined;
  /** By place, so that the entities of one player's snapshot are still in the CPU's cache for the next. */
  #order: Seat[] | undefined;
  #snapshots = 0;

  constructor(sync: AnySync, ticksPerSnapshot: number, relevance: Relevance, faults: Faults) {
    const schema = schemaOf(sync);
    const tickMs = tickLengthMs(sync.hertz);
    this.#faults = faults;
    this.#personal = sync.personal && new Schema("personal", sync.personal);
    this.context = {
      sync,
      tickMs,
      relevance,
      ahead: predictsAhead(sync),
      spanMs: tickMs * ticksPerSnapshot,
      entries: new EntryEncoder(),
      fingerprint: fingerprintOf(sync),
      counters: new KindCounters(sync, schema.kinds),
      released: new ReleasedSender(),
      shared: sync.shared && blankReplica(SHARED_KEY, new Schema("shared", sync.shared)),
    };
  }

  add(peer: Peer, spawnIds: SpawnIdLoan | undefined): Seat {
    const seat = new Seat(this.context, peer, this.#personal && blankReplica(PERSONAL_KEY, this.#personal), spawnIds);
    this.byPeer.set(peer, seat);
    this.#order = undefined;
    return seat;
  }

  remove({ sight }: Seat): void {
    this.byPeer.delete(sight.peer);
    this.#order = undefined;
    this.context.relevance.removeSight(sight);
  }

  /** Sends a snapshot whose entities have been captured. */
  send(tick: number, scene: ServerScene | undefined): void {
    const { entries, shared, released, relevance } = this.context;
    if (++this.#snapshots % SNAPSHOTS_PER_SORT === 0) this.#order = undefined;
    this.#order ??= [...this.byPeer.values()].sort((a, b) => relevance.compare(a.sight, b.sight));
    const seats = this.#order;
    const releasedSights = [];
    entries.begin(tick);
    if (shared) this.#capture(shared);
    // Ghosts are updated just before they are sent, while they are in the CPU's cache, unless all are needed first.
    for (const seat of seats) {
      const { personal, stream, sight } = seat;
      if (personal) this.#capture(personal);
      if (scene) popTo(sight.urgent, 0);
      if (seat.left) continue;
      seat.restartIfWanted();
      if (stream || scene) relevance.update(sight);
      if (stream) releasedSights.push(sight);
    }
    scene?.urge(tick);
    released.capture(tick, releasedSights);
    for (const seat of seats) {
      try {
        if (!seat.left && !seat.stream && !scene) relevance.update(seat.sight);
        if (!seat.left) seat.send();
      } catch (error) {
        this.#faults.fromGame(error);
      }
    }
  }

  #capture(replica: Replica): void {
    try {
      replica.capture(0);
      replica.faulty = false;
    } catch (error) {
      this.#faults.fromReplica(replica, error);
    }
  }
}

function blankReplica(key: number, schema: Schema<object>): Replica {
  const state = schema.pack({});
  return new Replica(key, schema, schema.unpack(state), state);
}

/** The object of `shared` or of a player's `personal`. Throws `bad-option` if the sync has no such message. */
export function stateOf(name: "shared" | "personal", replica: Replica | undefined): object {
  if (replica) return replica.entity;
  throw new TautlineError("bad-option", `This world has no \`${name}\`: give defineSync() its message`);
}
