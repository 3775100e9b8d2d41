import { defineProtocol, reliable } from "tautline";
import { defineSync, kinds } from "tautline/sync";
import { ChatLine, Pellet, Player, Stick } from "./generated/worlds.js";
import { PRECISION, steer } from "./rules.ts";

/** A game of players and pellets, with its numbers rounded to `PRECISION` or left as 32-bit floats. */
export function defineArena(rounded: boolean) {
  const sync = defineSync({
    entity: kinds({ player: Player, pellet: Pellet }),
    input: Stick,
    move: steer,
    blend: { x: "linear", y: "linear", angle: "angle" },
    precision: rounded ? PRECISION : undefined,
  });
  return { sync, protocol: defineProtocol({ ...sync.messages, chat: reliable(1, ChatLine, { from: "server" }) }) };
}
