import { type Cancel, type Deferred, deferred, type Fields, Refusal, type Runtime } from "../../core/index.ts";
import type { Reporter } from "../errors/reporter.ts";
import { randomId } from "../ids.ts";
import type { Gate } from "../rooms/gate.ts";
import type { Peer, Room } from "../rooms/room.ts";
import type { ServerRooms } from "../rooms/rooms.ts";
import { matchOff } from "../rooms/summoner.ts";
import { runSteps } from "../steps.ts";
import type { QueueSettings } from "./options.ts";
import { type MatchOffer, Party, type QueueEntry } from "./party.ts";

export interface MatchParts {
  readonly runtime: Runtime;
  readonly rooms: ServerRooms;
  readonly gate: Gate;
  readonly reporter: Reporter;
  /** It has started, or been called off. */
  settled(match: PendingMatch): void;
}

interface Answered {
  readonly entry: QueueEntry;
  readonly options: unknown;
  readonly reply: Deferred<object>;
}

/**
 * A match from when it is found until it starts. Every player must answer here, from another node if need be, and be
 * admitted. Only then does anyone leave a room. Otherwise it is called off, and the others wait on for the next.
 */
export class PendingMatch implements MatchOffer {
  readonly id: string;
  readonly queue: QueueSettings;
  /** By the id that each had when it was matched. */
  readonly entries: ReadonlyMap<string, QueueEntry>;
  readonly answered = new Map<Peer, Answered>();
  readonly #players = new Map<QueueEntry, Peer[]>();
  readonly #parts: MatchParts;
  readonly #teams: QueueEntry[][];
  readonly #cancelTimer: Cancel;
  #room: Room | undefined;
  #settled = false;

  /** It is called off after `forMs`. */
  constructor(parts: MatchParts, queue: QueueSettings, teams: QueueEntry[][], forMs: number) {
    this.#parts = parts;
    this.id = randomId(parts.runtime, 9);
    this.queue = queue;
    this.#teams = teams;
    this.entries = new Map(teams.flat().map((entry) => [entry.id, entry]));
    this.#cancelTimer = parts.runtime.setTimer(() => this.withdraw(), forMs, true);
  }

  /** Resolves when the match starts. */
  answer(entry: QueueEntry, peer: Peer, { options }: Fields): Promise<object> {
    if (this.#settled || this.answered.has(peer) || this.playersOf(entry).length >= entry.size) throw matchOff();
    const reply = deferred<object>();
    this.answered.set(peer, { entry, options, reply });
    this.#players.set(entry, [...this.playersOf(entry), peer]);
    if (this.answered.size === this.queue.players) this.#admit().catch((error) => this.#fail(error));
    return reply.promise;
  }

  /** Calls it off. The parties in `refusals` leave the queue, and the others wait on. */
  withdraw(refusals?: ReadonlyMap<QueueEntry, Refusal>): void {
    if (!this.#settle()) return;
    for (const { entry, reply } of this.answered.values()) reply.reject(refusals?.get(entry) ?? matchOff());
    for (const entry of this.entries.values()) {
      if (!(entry instanceof Party && entry.match === this)) continue;
      if (refusals?.has(entry)) entry.end(refusals.get(entry));
      else entry.regroup();
    }
    this.#room?.dispose();
  }

  /** Those of a party who have answered. */
  playersOf(entry: QueueEntry): readonly Peer[] {
    return this.#players.get(entry) ?? [];
  }

  #settle(): boolean {
    if (this.#settled) return false;
    this.#settled = true;
    this.#cancelTimer();
    this.#parts.settled(this);
    return true;
  }

  async #admit(): Promise<void> {
    const { rooms, gate } = this.#parts;
    const { name, players } = this.queue;
    const teams = this.#teams.map((team) => team.flatMap((entry) => this.playersOf(entry).map(({ id }) => id)));
    const room = rooms.make({ name, maxPlayers: players, listed: false }, { match: { queue: name, teams } });
    const refusals = new Map<QueueEntry, Refusal>();
    this.#room = room;
    const admitting = [...this.answered].map(async ([peer, { entry, options }]) => {
      try {
        await runSteps(gate.admit(peer, room, options));
      } catch (refusal) {
        refusals.set(entry, refusal as Refusal);
      }
    });
    await Promise.all(admitting);
    const allHere = [...this.answered.keys()].every((peer) => peer.state === "connected");
    if (refusals.size > 0 || !allHere) this.withdraw(refusals);
    else if (this.#settle()) this.#start(room);
    room.disposeIfEmpty();
  }

  #start(room: Room): void {
    for (const entry of this.entries.values()) if (entry instanceof Party) entry.end();
    for (const [peer, { reply }] of this.answered) {
      try {
        room.add(peer);
      } catch (refusal) {
        reply.reject(refusal);
      }
    }
    for (const [peer, { reply }] of this.answered) {
      if (peer.joined === room) reply.resolve({ room: room.describe(peer.session) });
      else reply.reject(new Refusal("not-allowed", "The room did not keep this player"));
    }
  }

  /** Its room could not be made. A fault of the game's ends the wait, because the next match would meet it too. */
  #fail(error: unknown): void {
    if (error instanceof Refusal && error.code === "too-many-rooms") {
      this.withdraw();
      return;
    }
    const refusal = this.#parts.reporter.refusalFor(error, "The server failed to start the match");
    this.withdraw(new Map([...this.entries.values()].map((entry) => [entry, refusal])));
  }
}
