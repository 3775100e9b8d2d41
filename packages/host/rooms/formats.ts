// How a room is written for clients of each format.

import { CLOSED_FLAG, LOCKED_FLAG, type RoomInfo, type RoomRow } from "../../core/index.ts";

export type ReleasedInfo = Omit<RoomInfo, "open" | "metadata">;

/** All that format 1 has. */
export function releasedInfo({ id, name, players, maxPlayers, locked }: ReleasedInfo): ReleasedInfo {
  return { id, name, players, maxPlayers, locked };
}

export function rowOf({ id, players, name, maxPlayers, locked, open, metadata }: RoomInfo): RoomRow {
  const flags = (locked ? LOCKED_FLAG : 0) | (open ? 0 : CLOSED_FLAG);
  const row: RoomRow = [id, players, name, maxPlayers, flags];
  if (Object.keys(metadata).length > 0) row.push(metadata);
  return row;
}
