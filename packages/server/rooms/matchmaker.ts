import { setTimeout as sleep } from "node:timers/promises";
import { type Fields, Refusal, type RoomOptions } from "../../core/index.ts";
import type { Arrival } from "../admission.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { Departures } from "../cluster/departures.ts";
import type { Listing, Vacancy } from "../cluster/listing.ts";
import type { Hub } from "../hub.ts";
import type { Peer } from "../peer.ts";
import { Guesses } from "./guesses.ts";
import type { Room } from "./room.ts";
import { findProblem, type Rooms } from "./rooms.ts";

const QUICK_ROOM_NAME = "Quick play";
/** After this many failed moves, one request is served by this node or not at all. */
const MAX_FAILED_MOVES = 3;
/** How often a join looks again for a room that may be too new to be listed. */
const LOOK_INTERVAL_MS = 20;

/**
 * Finds players their seats. For a room on another node it only issues a ticket: the node that holds a room is the one
 * judge of its seats and its password, so no race can fill a seat twice, whatever the directory says.
 */
export class Matchmaker {
  readonly departures: Departures | undefined;
  readonly #hub: Hub;
  readonly #rooms: Rooms;
  readonly #cluster: Cluster | undefined;
  readonly #guesses: Guesses;

  constructor(hub: Hub, rooms: Rooms, cluster: Cluster | undefined) {
    this.#hub = hub;
    this.#rooms = rooms;
    this.#cluster = cluster;
    this.#guesses = new Guesses(hub.settings.limits.passwordGuessesPerMinute);
    this.departures = cluster && new Departures(hub, cluster);
    if (cluster) hub.admission.redeem = (hello, address) => this.#arrive(cluster, hello, address);
  }

  create(fields: Fields, peer: Peer): object {
    const { name, maxPlayers, password } = fields;
    const { settings, admission } = this.#hub;
    if (!settings.clientsCreateRooms) throw new Refusal("not-allowed", "This server makes its own rooms");
    const options = { name, maxPlayers, password } as RoomOptions;
    const problem = findProblem(options, settings.limits);
    if (problem) throw new Refusal("bad-room", problem);
    if (!admission.refusal) return this.#enter(this.#rooms.create(options), peer);
    const [emptiest] = this.#otherNodes(fields).sort((one, other) => one.peers - other.peers);
    if (!emptiest) throw admission.refusal;
    return this.#offer(peer, emptiest);
  }

  join(fields: Fields, peer: Peer): object {
    const room = this.#rooms.get(fields.id as string);
    if (!room) {
      if (fields.moved || !this.#cluster?.nodes.lagMs) throw notFound();
      return this.#joinElsewhere(fields.id, peer, performance.now() + this.#cluster.nodes.lagMs);
    }
    if (peer.joined !== room && !room.holdsSeat(peer)) {
      if (this.#hub.admission.refusal) throw this.#hub.admission.refusal;
      this.#checkPassword(room, fields.password, peer.address);
    }
    return this.#enter(room, peer);
  }

  quickJoin(fields: Fields, peer: Peer): object {
    const { name, maxPlayers } = fields;
    const { settings, admission } = this.#hub;
    let best: (Vacancy & { node?: Listing }) | undefined;
    const consider = ({ room, free }: Vacancy, node?: Listing): void => {
      const open = !room.locked && (free > 0 || room.id === peer.joined?.id) && (name ?? room.name) === room.name;
      if (open && (!best || room.players > best.room.players)) best = { room, free, node };
    };
    // This node's rooms come first, and so win a tie.
    if (!admission.refusal) for (const vacancy of this.#rooms.vacancies()) consider(vacancy);
    for (const node of this.#otherNodes(fields)) {
      for (const vacancy of node.rooms) if (!failures(fields).includes(vacancy.room.id)) consider(vacancy, node);
    }
    if (best?.node) return this.#offer(peer, best.node, best.room.id);
    if (best) return this.#enter(this.#rooms.get(best.room.id) as Room, peer);
    if (!settings.clientsCreateRooms) throw new Refusal("room-not-found", "No room has a free seat");
    return this.create({ ...fields, name: name ?? QUICK_ROOM_NAME, maxPlayers, password: undefined }, peer);
  }

  async #joinElsewhere(id: unknown, peer: Peer, untilMs: number): Promise<object> {
    for (;;) {
      // Whether it is full is for its own node to say: a seat may have come free since this listing.
      const node = this.#cluster?.nodes.listings().find(({ rooms }) => rooms.some(({ room }) => room.id === id));
      if (node) return this.#offer(peer, node, id as string);
      if (performance.now() >= untilMs) throw notFound();
      await sleep(LOOK_INTERVAL_MS);
    }
  }

  /** Takes a ticket at login, and reserves its seat in the same step. */
  #arrive(cluster: Cluster, { ticket, password }: Fields, address: string): Arrival {
    const { roomId, ...player } = cluster.tickets.redeem(ticket, Date.now());
    if (roomId === undefined) return { ...player, release: () => {} };
    const room = this.#rooms.get(roomId);
    if (!room) throw notFound();
    this.#checkPassword(room, password, address);
    const arrival: Arrival = { ...player, release: () => room.release(arrival) };
    room.reserve(arrival, this.#hub.settings.limits.handshakeTimeoutMs);
    return arrival;
  }

  /** The nodes that this request may be sent on to. One that has moved already goes no further. */
  #otherNodes(fields: Fields): Listing[] {
    const failed = failures(fields);
    if (!this.#cluster || fields.moved || failed.length >= MAX_FAILED_MOVES) return [];
    return this.#cluster.nodes.listings().filter(({ open, url }) => open && !failed.includes(url));
  }

  #offer(peer: Peer, node: Listing, roomId?: string): object {
    return (this.departures as Departures).offer(peer, node, roomId);
  }

  #checkPassword(room: Room, password: unknown, address: string): void {
    if (room.info.locked) this.#guesses.check(address, () => room.accepts(password), performance.now());
  }

  #enter(room: Room, peer: Peer): object {
    room.add(peer);
    if (peer.joined === room) return { room: room.describe() };
    room.disposeIfEmpty();
    throw new Refusal("not-allowed", "The room did not keep this player");
  }
}

/** The rooms and nodes that the client has tried in vain for this request. */
function failures({ failed }: Fields): unknown[] {
  return Array.isArray(failed) ? failed : [];
}

function notFound(): Refusal {
  return new Refusal("room-not-found", "There is no such room");
}
