import type { Fields } from "../core/index.ts";
import {
  type Arrival,
  checkOpen,
  Matchmaker,
  matchOff,
  type Peer,
  type PluginParts,
  readCode,
  roomNotFound,
  type Steps,
  type Vacancy,
} from "../host/index.ts";
import type { Handover } from "./handover.ts";
import type { Nodes, RemoteNode, RemoteVacancy } from "./nodes.ts";
import type { RoomFinder } from "./room-finder.ts";
import type { Passage } from "./tickets.ts";

/** After this many failed moves, one request is served by this node or not at all. */
const MAX_FAILED_MOVES = 3;

/**
 * Finds seats on other nodes too. For those it only issues a ticket: the node that holds a room is the one judge of its
 * seats and its password, so no race can fill a seat twice, whatever the directory says.
 */
export class ClusterMatchmaker extends Matchmaker {
  readonly #queues: PluginParts["queues"];
  readonly #nodes: Nodes;
  readonly #finder: RoomFinder;
  readonly #handover: Handover;

  constructor(parts: PluginParts, nodes: Nodes, finder: RoomFinder, handover: Handover) {
    super(parts);
    this.#queues = parts.queues;
    this.#nodes = nodes;
    this.#finder = finder;
    this.#handover = handover;
  }

  override *create(fields: Fields, peer: Peer): Steps<object> {
    // A node of format 1 would list the room, and drop its metadata.
    const isPlain = fields.metadata === undefined && fields.listed !== false;
    const others = this.parts.admission.refusal ? this.#otherNodes(fields).map(({ listing }) => listing) : [];
    const [emptiest] = others.filter(({ format }) => isPlain || format).sort((one, other) => one.peers - other.peers);
    if (!emptiest) return yield* super.create(fields, peer);
    this.checkRoom(fields);
    return this.#handover.offer(peer, emptiest, {});
  }

  /** Reserves the seat of a player who logs in with a ticket. */
  arrive({ roomId, byCode = false, ...player }: Passage, password: unknown, subscriber: string): Arrival {
    const { rooms, runtime, settings } = this.parts;
    if (player.match && !this.#queues.matcher.matches.has(player.match.id)) throw matchOff();
    if (roomId === undefined) return { ...player, release: () => {} };
    const room = rooms.get(roomId);
    if (!room) throw roomNotFound();
    if (!player.sent) {
      this.checkPassword(room, password, subscriber, byCode);
      checkOpen(room);
    }
    const release = (): void => {
      cancelExpiry();
      room.release(arrival);
    };
    const arrival: Arrival = { ...player, release };
    room.reserve(arrival);
    const cancelExpiry = runtime.setTimer(release, settings.limits.handshakeTimeoutMs, true);
    return arrival;
  }

  /** Whether it is full is for its own node to say: a seat may have come free since its last listing. */
  protected override *joinElsewhere(fields: Fields, peer: Peer): Steps<object> {
    if (fields.moved) throw roomNotFound();
    const byCode = "code" in fields;
    const { node, id } = yield* byCode
      ? this.#finder.byCode(readCode(fields.code))
      : this.#finder.byId(fields.id, "listed");
    if (byCode) this.throttle.refund(peer.session.subscriber, this.parts.runtime.now());
    return this.#handover.offer(peer, node, { roomId: id, byCode });
  }

  /** This node's rooms come first, and so win a tie. */
  protected override vacancies(fields: Fields): Vacancy[] {
    const failed = failures(fields);
    const others = this.#otherNodes(fields).flatMap(({ vacancies }) => vacancies);
    return super.vacancies(fields).concat(others.filter(({ listing }) => !failed.includes(listing.id)));
  }

  protected override *take(vacancy: Vacancy | RemoteVacancy, fields: Fields, peer: Peer): Steps<object> {
    if ("node" in vacancy) return this.#handover.offer(peer, vacancy.node, { roomId: vacancy.listing.id });
    return yield* super.take(vacancy, fields, peer);
  }

  /** The nodes that this request may be sent on to. One that has moved already goes no further. */
  #otherNodes(fields: Fields): RemoteNode[] {
    const failed = failures(fields);
    if (fields.moved || failed.length >= MAX_FAILED_MOVES) return [];
    return this.#nodes.all.filter(({ listing: { open, url } }) => open && !failed.includes(url));
  }
}

/** The rooms and nodes that the client has tried in vain for this request. */
function failures({ failed }: Fields): unknown[] {
  return Array.isArray(failed) ? failed : [];
}
