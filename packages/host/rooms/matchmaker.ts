import { type Fields, Refusal, type RoomOptions, type Runtime } from "../../core/index.ts";
import type { HostSettings } from "../options.ts";
import { PasswordThrottle } from "./password-throttle.ts";
import type { Peer, Room } from "./room.ts";
import { findProblem, type ServerRooms, type Vacancy } from "./rooms.ts";

const QUICK_ROOM_NAME = "Quick play";

export interface MatchmakerParts {
  readonly settings: HostSettings;
  readonly runtime: Runtime;
  readonly rooms: ServerRooms;
  readonly admission: { readonly refusal: Refusal | undefined };
}

/** Finds players their seats in this host's rooms. Each method gives the reply to a room call, or throws a `Refusal`. */
export class Matchmaker {
  protected readonly parts: MatchmakerParts;
  readonly #throttle: PasswordThrottle;

  constructor(parts: MatchmakerParts) {
    this.parts = parts;
    this.#throttle = new PasswordThrottle(parts.settings.limits.passwordGuessesPerMinute);
  }

  create(fields: Fields, peer: Peer): object {
    const options = this.checkRoom(fields);
    if (this.parts.admission.refusal) throw this.parts.admission.refusal;
    return this.#enter(this.parts.rooms.create(options), peer);
  }

  join(fields: Fields, peer: Peer): object {
    const room = this.parts.rooms.get(fields.id as string);
    if (!room) throw roomNotFound();
    if (peer.joined !== room && !room.holdsSeat(peer)) {
      if (this.parts.admission.refusal) throw this.parts.admission.refusal;
      this.checkPassword(room, fields.password, peer.session.subscriber);
    }
    return this.#enter(room, peer);
  }

  quickJoin(fields: Fields, peer: Peer): object {
    const best = fullest(this.vacancies(), fields, peer);
    if (best) return this.#enter(this.parts.rooms.get(best.room.id) as Room, peer);
    if (!this.parts.settings.clientsCreateRooms) throw new Refusal("room-not-found", "No room has a free seat");
    return this.create({ ...fields, name: fields.name ?? QUICK_ROOM_NAME, password: undefined }, peer);
  }

  /** This host's rooms, while it takes players. */
  vacancies(): Vacancy[] {
    return this.parts.admission.refusal ? [] : Array.from(this.parts.rooms, ({ info, free }) => ({ room: info, free }));
  }

  /** The room that a client asks for, if it may have it. */
  protected checkRoom({ name, maxPlayers, password }: Fields): RoomOptions {
    const { clientsCreateRooms, limits } = this.parts.settings;
    if (!clientsCreateRooms) throw new Refusal("not-allowed", "This server makes its own rooms");
    const options = { name, maxPlayers, password } as RoomOptions;
    const problem = findProblem(options, limits);
    if (problem) throw new Refusal("bad-room", problem);
    return options;
  }

  protected checkPassword(room: Room, password: unknown, subscriber: string): void {
    if (room.info.locked) this.#throttle.check(subscriber, () => room.accepts(password), this.parts.runtime.now());
  }

  #enter(room: Room, peer: Peer): object {
    room.add(peer);
    if (peer.joined === room) return { room: room.describe() };
    room.disposeIfEmpty();
    throw new Refusal("not-allowed", "The room did not keep this player");
  }
}

/** The fullest room that a quick join may enter. The earlier one wins a tie. */
export function fullest<Each extends Vacancy>(vacancies: Each[], { name }: Fields, peer: Peer): Each | undefined {
  let best: Each | undefined;
  for (const each of vacancies) {
    const { room, free } = each;
    const open = !room.locked && (free > 0 || room.id === peer.joined?.id) && (name ?? room.name) === room.name;
    if (open && (!best || room.players > best.room.players)) best = each;
  }
  return best;
}

export function roomNotFound(): Refusal {
  return new Refusal("room-not-found", "There is no such room");
}
