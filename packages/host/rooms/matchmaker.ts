import { TautlineError } from "../../bytes/index.ts";
import {
  type Fields,
  Refusal,
  type RoomInfo,
  type RoomMetadata,
  type RoomOptions,
  type Runtime,
} from "../../core/index.ts";
import { immediate } from "../hooks.ts";
import type { HostSettings } from "../options.ts";
import type { Steps } from "../steps.ts";
import { type Gate, pageGone } from "./gate.ts";
import { GuessThrottle } from "./guess-throttle.ts";
import { looksLikeCode, readCode } from "./invite-code.ts";
import { matchesWhere } from "./metadata.ts";
import { findProblem, findQueryProblem, ROOM_OPTIONS } from "./options.ts";
import type { Peer, Room } from "./room.ts";
import { roomNotFound, type ServerRooms } from "./rooms.ts";

const QUICK_ROOM_NAME = "Quick play";
/** After this many rooms have refused a quick join, it makes one. */
const MAX_REFUSALS = 100;

export interface MatchmakerParts {
  readonly settings: HostSettings;
  readonly runtime: Runtime;
  readonly rooms: ServerRooms;
  readonly gate: Gate;
  readonly admission: { readonly refusal: Refusal | undefined };
}

/** A listed room, and how many of its seats are neither taken nor reserved. */
export interface Vacancy {
  readonly listing: RoomInfo;
  readonly free: number;
}

/** Finds players their seats in this host's rooms. Each method gives the reply to a room call, or throws a `Refusal`. */
export class Matchmaker {
  protected readonly parts: MatchmakerParts;
  protected readonly throttle: GuessThrottle;

  constructor(parts: MatchmakerParts) {
    this.parts = parts;
    this.throttle = new GuessThrottle(parts.settings.limits.passwordGuessesPerMinute);
  }

  *create(fields: Fields, peer: Peer): Steps<object> {
    const { rooms, admission } = this.parts;
    const asked = this.checkRoom(fields);
    if (admission.refusal) throw admission.refusal;
    const room = rooms.make(this.#vet(asked, peer), { provisional: true });
    try {
      return yield* this.#enter(room, fields, peer);
    } finally {
      room.disposeIfEmpty();
    }
  }

  *join(fields: Fields, peer: Peer): Steps<object> {
    const { admission, runtime } = this.parts;
    const { subscriber } = peer.session;
    const byCode = "code" in fields;
    const look = (): Room | undefined => this.#find(fields, peer);
    const room = byCode ? this.throttle.guess(subscriber, look, runtime.now()) : look();
    if (!room && !byCode && looksLikeCode(fields.id)) {
      throw new Refusal("room-not-found", "There is no room with that id: give an invite code to joinByCode");
    }
    if (!room) return yield* this.joinElsewhere(fields, peer);
    if (peer.joined !== room && !room.holdsSeat(peer)) {
      if (admission.refusal) throw admission.refusal;
      this.checkPassword(room, fields.password, subscriber, byCode);
    }
    return yield* this.#enter(room, fields, peer);
  }

  *quickJoin(fields: Fields, peer: Peer): Steps<object> {
    const { settings, runtime } = this.parts;
    const { session } = peer;
    const problem = findQueryProblem({ where: fields.where }, settings.limits);
    if (problem) throw new Refusal("bad-room", problem);
    const refused = new Set<Vacancy>();
    const giveUpAtMs = runtime.now() + settings.limits.admitTimeoutMs;
    let refusal: Refusal | undefined;
    while (refused.size < MAX_REFUSALS && runtime.now() <= giveUpAtMs) {
      const best = fullest(this.vacancies(fields), fields, peer, refused);
      if (!best) break;
      try {
        return yield* this.take(best, fields, peer);
      } catch (error) {
        if (!(error instanceof Refusal) || session.connection?.reason) throw error;
        refusal = error;
        refused.add(best);
      }
    }
    if (!settings.clientsCreateRooms) throw refusal ?? new Refusal("room-not-found", "No room has a free seat");
    const { name, maxPlayers, where, options, moved, failed } = fields;
    return yield* this.create(
      { name: name ?? QUICK_ROOM_NAME, maxPlayers, metadata: where, options, moved, failed },
      peer,
    );
  }

  /** The rooms that a quick join chooses among. */
  protected vacancies(_fields: Fields): Vacancy[] {
    return this.parts.admission.refusal ? [] : [...this.parts.rooms].filter((room) => room.listed);
  }

  /** Takes a seat in one of `vacancies`. */
  protected take(vacancy: Vacancy, fields: Fields, peer: Peer): Steps<object> {
    return this.#enter(vacancy as Room, fields, peer);
  }

  /** The room is not on this host. */
  // biome-ignore lint/correctness/useYield: a cluster has to wait here.
  protected *joinElsewhere(_fields: Fields, _peer: Peer): Steps<object> {
    throw roomNotFound();
  }

  /** The room that a client asks for, if it may have it. */
  protected checkRoom(fields: Fields): RoomOptions {
    const { clientsCreateRooms, limits } = this.parts.settings;
    if (!clientsCreateRooms) throw new Refusal("not-allowed", "This server makes its own rooms");
    const options = Object.fromEntries(ROOM_OPTIONS.map((name) => [name, fields[name]])) as unknown as RoomOptions;
    const problem = findProblem(options, limits);
    if (problem) throw new Refusal("bad-room", problem);
    return options;
  }

  protected checkPassword(room: Room, password: unknown, subscriber: string, byCode: boolean): void {
    if (!room.listing.locked) return;
    // That is no guess: a code does not show whether its room is locked.
    if (byCode && password === undefined) throw new Refusal("wrong-password", "That room needs a password");
    if (this.throttle.guess(subscriber, () => room.accepts(password), this.parts.runtime.now())) return;
    throw new Refusal("wrong-password", "That is not the room's password");
  }

  /** The options as the game's `checkRoom` leaves them. */
  #vet(asked: RoomOptions, peer: Peer): RoomOptions {
    const { settings } = this.parts;
    const changes: unknown = immediate("checkRoom", settings.checkRoom?.(peer, asked));
    if (changes === false) throw new Refusal("not-allowed", "The server does not allow that room");
    const options = { ...asked, ...(changes as object) };
    const problem = findProblem(options, settings.limits);
    if (problem) throw new TautlineError("bad-room", `checkRoom has returned a bad option. ${problem}`);
    return options;
  }

  /** The id of an unlisted room finds it only for a player who has a seat there. */
  #find(fields: Fields, peer: Peer): Room | undefined {
    const { rooms } = this.parts;
    if ("code" in fields) return rooms.withCode(readCode(fields.code));
    const room = rooms.get(fields.id as string);
    return room && (room.listed || peer.joined === room || room.holdsSeat(peer)) ? room : undefined;
  }

  *#enter(room: Room, { options }: Fields, peer: Peer): Steps<object> {
    const { session } = peer;
    const sent = session.arrival?.sent && room.holdsSeat(peer);
    if (peer.joined === room || sent) room.add(peer);
    else {
      try {
        checkOpen(room);
        room.reserve(peer);
        yield* this.parts.gate.admit(peer, room, options);
        if (session.reason || peer.session !== session) throw pageGone();
        checkOpen(room);
        room.add(peer);
      } finally {
        room.release(peer);
        session.arrival?.release();
      }
    }
    if (peer.joined === room) return { room: room.describe(session) };
    room.disposeIfEmpty();
    throw new Refusal("not-allowed", "The room did not keep this player");
  }
}

export function checkOpen(room: Room): void {
  if (!room.open && !room.provisional) throw new Refusal("room-closed", "That room takes no more players");
}

/** The fullest room that a quick join may enter, with the seats that are being taken. The earlier one wins a tie. */
function fullest(
  vacancies: Vacancy[],
  { name, where }: Fields,
  peer: Peer,
  refused: Set<Vacancy>,
): Vacancy | undefined {
  let best: Vacancy | undefined;
  let most = -1;
  for (const each of vacancies) {
    const { listing: room, free } = each;
    const taken = room.maxPlayers - free;
    const hasSeat = room.open && (free > 0 || room.id === peer.joined?.id);
    if (taken <= most || !hasSeat || room.locked || (name ?? room.name) !== room.name) continue;
    if (refused.has(each) || !matchesWhere(room.metadata, where as RoomMetadata | undefined)) continue;
    best = each;
    most = taken;
  }
  return best;
}
