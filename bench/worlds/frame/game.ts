import { Player, Stick } from "../generated/worlds.js";
import { steer } from "../rules.ts";

/** The options of `defineSync`. They use nothing that the released version lacks. */
export const GAME = {
  entity: Player,
  input: Stick,
  move: steer,
  blend: { x: "linear", y: "linear", angle: "angle" },
} as const;

export const CONDITIONS = { rttMs: 150, loss: 0.1 };
