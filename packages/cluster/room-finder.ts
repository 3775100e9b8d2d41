import { Condition, type PluginParts, type Room, releasedInfo, roomNotFound, type Steps } from "../host/index.ts";
import type { ListedRoom, Listing } from "./listing.ts";
import type { Nodes, RemoteNode } from "./nodes.ts";
import { digester } from "./signer.ts";

export interface RemoteRoom {
  readonly node: Listing;
  readonly id: string;
}

/** Lists this node's rooms for the others, and finds theirs. The directory never sees an invite code. */
export class RoomFinder {
  readonly #parts: Pick<PluginParts, "rooms" | "admission">;
  readonly #nodes: Nodes;
  readonly #listed: Condition;
  readonly #digest: (code: string) => string;
  readonly #invites = new WeakMap<Room, string>();

  constructor(parts: Pick<PluginParts, "rooms" | "admission" | "runtime">, nodes: Nodes, secret: string) {
    this.#parts = parts;
    this.#nodes = nodes;
    this.#listed = new Condition(parts.runtime);
    this.#digest = digester(secret, "invite 1");
  }

  /** A node that takes no players shows no rooms. */
  describe(): Required<Pick<Listing, "rooms" | "unlisted">> {
    const rooms: ListedRoom[] = [];
    const unlisted: [string, string][] = [];
    for (const room of this.#parts.admission.refusal ? [] : this.#parts.rooms) {
      if (room.provisional) continue;
      const invite = this.#invites.get(room) ?? this.#digest(room.code);
      const metadata = Object.keys(room.metadata).length > 0 ? room.metadata : undefined;
      const seats = room.open ? { free: room.free } : { free: 0, closed: true as const };
      this.#invites.set(room, invite);
      if (room.listed) rooms.push({ room: releasedInfo(room.listing), ...seats, metadata, invite });
      else unlisted.push([room.id, invite]);
    }
    return { rooms, unlisted };
  }

  /** Call it when the other nodes' listings have changed. */
  nodesChanged(): void {
    this.#listed.notify();
  }

  hasCode(code: string): boolean {
    const invite = this.#digest(code);
    return this.#nodes.all.some(({ idsByInvite }) => idsByInvite.has(invite));
  }

  /** Throws `room-not-found`. */
  byCode(code: string): Steps<RemoteRoom> {
    const invite = this.#digest(code);
    return this.#find(({ idsByInvite }) => idsByInvite.get(invite));
  }

  /** Throws `room-not-found`. */
  byId(id: unknown, among: "listed" | "all"): Steps<RemoteRoom> {
    return this.#find(({ listedById }) =>
      (among === "all" ? listedById.has(id) : listedById.get(id)) ? (id as string) : undefined,
    );
  }

  *#find(idOn: (node: RemoteNode) => string | undefined): Steps<RemoteRoom> {
    const look = (): RemoteNode | undefined => this.#nodes.all.find(idOn);
    const { lagMs } = this.#nodes;
    // The room may be too new to be listed yet.
    if (!look() && lagMs > 0) yield this.#listed.until(() => look() !== undefined, lagMs);
    const node = look();
    if (!node) throw roomNotFound();
    return { node: node.listing, id: idOn(node) as string };
  }
}
