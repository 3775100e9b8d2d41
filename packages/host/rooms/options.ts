import type { RoomInfo, RoomOptions, RoomQuery } from "../../core/index.ts";
import type { Limits } from "../limits.ts";
import { findMetadataProblem, matchesWhere } from "./metadata.ts";

export const ROOM_OPTIONS = ["name", "maxPlayers", "password", "metadata", "listed"];

/** What is wrong with a room's options, if anything. It never shows the password. */
export function findProblem(
  options: RoomOptions | undefined,
  { nameLength, playersPerRoom, metadataBytes }: Required<Limits>,
): string | undefined {
  const { name, password, maxPlayers = 1, listed = true, metadata } = options ?? {};
  if (typeof name !== "string" || name.trim() === "" || name.length > nameLength) {
    return `A room needs a name of 1 to ${nameLength} characters`;
  }
  if (password !== undefined && (typeof password !== "string" || password.length > nameLength)) {
    return `A room's password has at most ${nameLength} characters`;
  }
  if (!Number.isInteger(maxPlayers) || maxPlayers < 1 || maxPlayers > playersPerRoom) {
    return `A room holds from 1 to ${playersPerRoom} players${typeof maxPlayers === "number" ? "" : ": give a number"}`;
  }
  if (typeof listed !== "boolean") return "A room's `listed` must be true or false";
  return findMetadataProblem("A room's metadata", metadata, metadataBytes);
}

/** What is wrong with a query, if anything. */
export function findQueryProblem(
  { where, limit = 0 }: { where?: unknown; limit?: unknown },
  { metadataBytes }: Required<Limits>,
): string | undefined {
  if (!Number.isInteger(limit) || (limit as number) < 0) return "`limit` must be a whole number, 0 or more";
  return findMetadataProblem("`where`", where, metadataBytes);
}

/** The rooms that a query asks for. */
export function select(lists: (readonly RoomInfo[])[], { where, limit = Infinity }: RoomQuery): RoomInfo[] {
  const chosen: RoomInfo[] = [];
  for (const list of lists) {
    for (const room of list) {
      if (chosen.length >= limit) return chosen;
      if (matchesWhere(room.metadata, where)) chosen.push(room);
    }
  }
  return chosen;
}
