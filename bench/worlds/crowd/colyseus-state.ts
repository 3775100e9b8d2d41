import { schema, t } from "@colyseus/schema";
import { PRECISION, TURN } from "../rules.ts";

/** The arena in Colyseus's smallest types that hold it, with the same precision as Tautline's. */
export function defineState(extent: number, rounded: boolean) {
  const bits = extent / PRECISION.x < 2 ** 16 ? 16 : 32;
  const coordinate = () => (rounded ? t.quantized({ min: 0, max: (2 ** bits - 1) * PRECISION.x, bits }) : t.float32());
  const angle = rounded ? t.quantized({ min: 0, max: TURN, bits: 8, mode: "wrap" }) : t.float32();
  const Player = schema(
    { x: coordinate(), y: coordinate(), angle, hue: t.uint8(), score: t.uint16(), name: t.string() },
    "Player",
  );
  const Pellet = schema({ x: coordinate(), y: coordinate(), hue: t.uint8() }, "Pellet");
  const State = schema({ players: t.map(Player).view(), pellets: t.map(Pellet).view() }, "State");
  return { Player, Pellet, State };
}
