// What both ends know: the numbers, how a player moves, and the protocol.

import { defineProtocol, request } from "tautline";
import { defineSync, kinds } from "tautline/sync";
import { Controls, Empty, Pellet, Personal, Play, Player, Round, Shot } from "../generated/io.js";

export const HERTZ = 30;
export const SIZE = 6000;
/** A player is sent what lies within this distance. */
export const SIGHT = 1000;
export const MAX_RADIUS = 130;
export const COLORS = ["#ff6b81", "#ff9f5a", "#ffd95a", "#7ee081", "#4fd8d0", "#5aa9ff", "#a98bff", "#ff8ad8"];
const RELOAD_TICKS = 8;

export type Point = { x: number; y: number };
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const radiusOf = ({ mass }: { mass: number }): number => Math.min(MAX_RADIUS, 10 + 4 * Math.sqrt(mass));
const inside = (position: number): number => Math.max(0, Math.min(SIZE, position));
/** Speed falls in steps, because a client learns late of each pellet, and would mispredict after every one. */
const speedOf = ({ mass, boostTicks }: Player): number =>
  Math.max(130, 220 - 15 * Math.floor(mass / 50)) * (boostTicks > 0 ? 2 : 1);

export const sync = defineSync({
  entity: kinds({ player: Player, pellet: Pellet, shot: Shot }),
  input: Controls,
  shared: Round,
  personal: Personal,
  hertz: HERTZ,
  blend: { x: "linear", y: "linear", aim: "angle" },
  precision: { x: 0.125, y: 0.125, aim: 0.01 },
  move(player, controls, seconds) {
    if (player.kind !== "player") return undefined;
    const length = Math.hypot(controls.x, controls.y);
    if (length > 0) {
      const step = (speedOf(player) * seconds) / length;
      player.x = inside(player.x + controls.x * step);
      player.y = inside(player.y + controls.y * step);
      player.aim = Math.atan2(controls.y, controls.x);
    }
    if (player.boostTicks > 0) player.boostTicks--;
    if (player.reloadTicks > 0) player.reloadTicks--;
    if (player.reloadTicks > 0 || !(controls.shoot || controls.boost)) return undefined;
    player.reloadTicks = RELOAD_TICKS;
    // The inventory is the server's to check.
    return controls.boost && player.boostTicks === 0 ? "boost" : controls.shoot ? "shoot" : undefined;
  },
});

export const protocol = defineProtocol({ ...sync.messages, play: request(1, Play, Empty) });
export type Protocol = typeof protocol;
