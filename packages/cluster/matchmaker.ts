import type { Fields } from "../core/index.ts";
import {
  type Arrival,
  type Condition,
  fullest,
  Matchmaker,
  type Peer,
  type PluginParts,
  roomNotFound,
  type Vacancy,
} from "../host/index.ts";
import type { Handover } from "./handover.ts";
import type { Listing } from "./listing.ts";
import type { Nodes } from "./nodes.ts";
import type { Passage } from "./tickets.ts";

/** After this many failed moves, one request is served by this node or not at all. */
const MAX_FAILED_MOVES = 3;

/**
 * Finds seats on other nodes too. For those it only issues a ticket: the node that holds a room is the one judge of its
 * seats and its password, so no race can fill a seat twice, whatever the directory says.
 */
export class ClusterMatchmaker extends Matchmaker {
  readonly #nodes: Nodes;
  readonly #listed: Condition;
  readonly #handover: Handover;

  /** `listed` is notified when the other nodes' rooms have changed. */
  constructor(parts: PluginParts, nodes: Nodes, listed: Condition, handover: Handover) {
    super(parts);
    this.#nodes = nodes;
    this.#listed = listed;
    this.#handover = handover;
  }

  override create(fields: Fields, peer: Peer): object {
    const others = this.parts.admission.refusal ? this.#otherNodes(fields) : [];
    const [emptiest] = others.sort((one, other) => one.peers - other.peers);
    if (!emptiest) return super.create(fields, peer);
    this.checkRoom(fields);
    return this.#handover.offer(peer, emptiest);
  }

  override join(fields: Fields, peer: Peer): object {
    const id = fields.id as string;
    if (this.parts.rooms.get(id) || fields.moved || !this.#nodes.lagMs) return super.join(fields, peer);
    // Whether it is full is for its own node to say: a seat may have come free since this listing.
    const find = () => this.#nodes.listings().find(({ rooms }) => rooms.some(({ room }) => room.id === id));
    // The room may be too new to be listed yet.
    return this.#listed
      .until(() => find() !== undefined, this.#nodes.lagMs)
      .then(() => {
        const node = find();
        if (!node) throw roomNotFound();
        return this.#handover.offer(peer, node, id);
      });
  }

  override quickJoin(fields: Fields, peer: Peer): object {
    const others = this.#otherNodes(fields).flatMap((node) => node.rooms.map((vacancy) => ({ ...vacancy, node })));
    const untried = others.filter(({ room }) => !failures(fields).includes(room.id));
    // This node's rooms come first, and so win a tie.
    const best = fullest<Vacancy & { node?: Listing }>([...this.vacancies(), ...untried], fields, peer);
    return best?.node ? this.#handover.offer(peer, best.node, best.room.id) : super.quickJoin(fields, peer);
  }

  /** Reserves the seat of a player who logs in with a ticket. */
  arrive({ roomId, ...player }: Passage, password: unknown, subscriber: string): Arrival {
    if (roomId === undefined) return { ...player, release: () => {} };
    const room = this.parts.rooms.get(roomId);
    if (!room) throw roomNotFound();
    this.checkPassword(room, password, subscriber);
    const arrival: Arrival = { ...player, release: () => room.release(arrival) };
    room.reserve(arrival, this.parts.settings.limits.handshakeTimeoutMs);
    return arrival;
  }

  /** The nodes that this request may be sent on to. One that has moved already goes no further. */
  #otherNodes(fields: Fields): Listing[] {
    const failed = failures(fields);
    if (fields.moved || failed.length >= MAX_FAILED_MOVES) return [];
    return this.#nodes.listings().filter(({ open, url }) => open && !failed.includes(url));
  }
}

/** The rooms and nodes that the client has tried in vain for this request. */
function failures({ failed }: Fields): unknown[] {
  return Array.isArray(failed) ? failed : [];
}
