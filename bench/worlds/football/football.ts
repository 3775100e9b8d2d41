import { defineProtocol } from "tautline";
import { defineSync } from "tautline/sync";
import { sync as example } from "../../../examples/physics/shared/rules.ts";

const RELOAD_TICKS = 6;

/** The physics example's rules, but a car reloads in a tenth of a second. */
export const football = defineSync({
  ...example,
  move(car, controls, seconds) {
    const effect = example.move(car, controls, seconds);
    if (car.kind === "car") car.reloadTicks = Math.min(car.reloadTicks, RELOAD_TICKS);
    return effect;
  },
});

export const protocol = defineProtocol(football.messages);
export const CONDITIONS = { rttMs: 150, loss: 0.1 };
export const LINK = `${CONDITIONS.rttMs} ms, ${100 * CONDITIONS.loss}% loss`;
