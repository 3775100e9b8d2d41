import type { Refusal } from "../core/index.ts";
import { Lobby } from "./lobby/lobby.ts";
import type { HostSettings } from "./options.ts";
import type { Plugin, PluginParts } from "./plugin.ts";
import { Queues } from "./queues/queues.ts";
import { Gate } from "./rooms/gate.ts";
import { Matchmaker } from "./rooms/matchmaker.ts";
import type { Peer, RoomParts } from "./rooms/room.ts";
import { serveRoomCalls } from "./rooms/room-calls.ts";
import { ServerRooms } from "./rooms/rooms.ts";
import { Summoner } from "./rooms/summoner.ts";

interface Parts extends RoomParts, Pick<PluginParts, "peers" | "handlers" | "busyChanged"> {
  readonly settings: HostSettings;
  readonly admission: { readonly refusal: Refusal | undefined };
}

/** All of a host that brings players into rooms: it builds those parts, and tells each of what concerns it. */
export class Matchmaking {
  readonly rooms: ServerRooms;
  readonly queues: Queues;
  readonly plugin: Plugin | undefined;
  readonly #parts: Parts;
  readonly #gate: Gate;
  readonly #lobby: Lobby;

  constructor(parts: Parts, plugIn?: (parts: PluginParts) => Plugin) {
    const { registry } = parts.sender;
    const plugin = (): Plugin | undefined => this.plugin;
    const rooms: ServerRooms = new ServerRooms({
      ...parts,
      plugin,
      changed: (room, mover) => {
        if (mover) queues.moved(mover, room);
        this.roomsChanged(room.listed);
      },
    });
    const gate = new Gate(parts);
    const summoner = new Summoner(parts.runtime, parts.sender);
    const lobby = new Lobby({ ...parts, rooms });
    const queues: Queues = new Queues({ ...parts, rooms, gate, summoner, plugin });
    const seating = { ...parts, registry, rooms, gate, summoner, queues };
    this.plugin = plugIn?.({ ...seating, listChanged: () => lobby.listChanged() });
    serveRoomCalls({ ...seating, lobby, matchmaker: this.plugin?.matchmaker ?? new Matchmaker(seating) });
    this.rooms = rooms;
    this.queues = queues;
    this.#parts = parts;
    this.#gate = gate;
    this.#lobby = lobby;
  }

  /** `listed` is false if the change is to an unlisted room, which no list shows. */
  roomsChanged(listed = true): void {
    this.plugin?.roomsChanged();
    if (listed) this.#lobby.listChanged();
    this.#parts.busyChanged();
  }

  pageGone(peer: Peer): void {
    this.#lobby.forget(peer);
    this.#gate.forget(peer);
    this.queues.pageGone(peer);
    this.plugin?.pageGone(peer);
  }

  removed(peer: Peer): void {
    this.queues.remove(peer);
    peer.joined?.unseat(peer);
  }
}
