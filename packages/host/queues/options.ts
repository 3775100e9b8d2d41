import { badOption, checkFunction, checkInteger } from "../../bytes/index.ts";
import { optionWarner, type Protocol } from "../../core/index.ts";
import type { Peer } from "../rooms/room.ts";
import type { BaseSettings } from "../settings.ts";

export interface QueueOptions<P extends Protocol = Protocol, User = unknown, State = unknown> {
  /** The players of one match, all teams together. */
  readonly players: number;
  /** How many teams of equal size they make. A party is never split between them. Default: 1. */
  readonly teams?: number;
  /** Read when a player starts to wait. A party has its players' mean. It may throw a `Refusal`. Default: all are equal. */
  rating?(peer: Peer<P, User, State>): number;
  /** How far from a player's rating the others of its match may be, at first. Default: 100. */
  readonly range?: number;
  /** What each second of waiting adds to that. Default: 25. */
  readonly widenPerSecond?: number;
  /** The most that the range widens to. Default: no limit. */
  readonly maxRange?: number;
}

export type QueueSettings = Required<QueueOptions> & { readonly name: string; readonly teamSize: number };

const OPTION_NAMES = ["players", "teams", "rating", "range", "widenPerSecond", "maxRange"];

export function checkQueues(
  queues: Readonly<Record<string, QueueOptions>> = {},
  { limits, logger }: BaseSettings,
): QueueSettings[] {
  const example = "like { duel: { players: 2 } }";
  if (typeof queues !== "object" || !queues || Array.isArray(queues)) throw badOption("queues", example, queues);
  const warnOfUnknown = optionWarner(logger.warn);
  return Object.entries(queues).map(([name, options]) => {
    const path = `queues.${name}`;
    if (name.trim() === "" || name.length > limits.nameLength) {
      throw badOption("A queue's name, which its rooms get,", `1 to ${limits.nameLength} characters`, name);
    }
    if (typeof options !== "object" || !options) throw badOption(path, "like { players: 2 }", options);
    warnOfUnknown(path, options, OPTION_NAMES);
    const { players, teams = 1, rating = () => 0, range = 100, widenPerSecond = 25, maxRange = Infinity } = options;
    checkInteger(`${path}.players`, players, 1, limits.playersPerRoom);
    checkInteger(`${path}.teams`, teams, 1, players);
    if (players % teams !== 0) throw badOption(`${path}.players`, `a multiple of its ${teams} teams`, players);
    checkFunction(`${path}.rating`, rating);
    for (const [key, value] of Object.entries({ range, widenPerSecond, maxRange })) {
      if (typeof value !== "number" || !(value >= 0)) throw badOption(`${path}.${key}`, "a number, 0 or more", value);
    }
    return { name, players, teams, teamSize: players / teams, rating, range, widenPerSecond, maxRange };
  });
}
