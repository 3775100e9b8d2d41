import type { Catalog, Fields, HandlerTable, RoomInfo } from "../core/index.ts";
import type { JoinedRoom } from "./rooms.ts";

export interface RoomNewsListener {
  listed(rooms: RoomInfo[]): void;
  emit(event: "room" | "join" | "leave", value: unknown): void;
}

/** Follows what the server says of rooms: the live list, which room this client is in, and who else is. */
export class RoomNews {
  room: JoinedRoom | undefined;

  constructor({ control }: Catalog, table: HandlerTable<undefined>, listener: RoomNewsListener) {
    table.add(control["rooms.listed"], ({ rooms }: Fields) => listener.listed(rooms as RoomInfo[]));
    table.add(control["rooms.entered"], ({ room }: Fields) => {
      this.room = room as JoinedRoom | undefined;
      listener.emit("room", room);
    });
    table.add(control["rooms.changed"], ({ joined, left }: Fields) => {
      if (!this.room) return;
      const playerIds = this.room.playerIds.filter((id) => id !== left).concat((joined as string | undefined) ?? []);
      Object.assign(this.room, { playerIds, players: playerIds.length });
      listener.emit(joined ? "join" : "leave", joined ?? left);
    });
  }
}
