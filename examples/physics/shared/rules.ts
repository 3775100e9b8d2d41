// What both ends know: what an input does, what is predicted, and the protocol.

import { init } from "@dimforge/rapier3d-compat";
import { defineProtocol, request } from "tautline";
import { defineSync, kinds } from "tautline/sync";
import { Ball, Car, Controls, Empty, Play, Rocket, Scoreboard } from "../generated/physics.js";
import { FULL_LOCK } from "./car.ts";
import { clamp } from "./geometry.ts";
import { launch } from "./rocket.ts";
import { makeScene } from "./scene.ts";

export { BALL_RADIUS, CAR_HALF_EXTENTS, depthInBall } from "./geometry.ts";

// Rapier is WebAssembly, which must load before either end makes a scene.
await init();

export const HERTZ = 60;
export const RELOAD_TICKS = 2.5 * HERTZ;

const entity = kinds({ car: Car, ball: Ball, rocket: Rocket });
export type Entity = ReturnType<typeof entity.decode>;

export const sync = defineSync({
  entity,
  input: Controls,
  shared: Scoreboard,
  hertz: HERTZ,
  blend: { pos: "vector", rot: "quaternion" },
  precision: { pos: 0.001, rot: 0.0002, vel: 0.005, spin: 0.005 },
  teleported: (from, to) => from.kind !== "rocket" && to.kind !== "rocket" && from.kickoffs !== to.kickoffs,
  // An input only sets the car's controls. The scene then drives every car by the controls that it last had.
  move(car, controls) {
    if (car.kind !== "car") return undefined;
    car.throttle = clamp(controls.throttle, 1);
    car.steer = clamp(controls.steer, FULL_LOCK);
    car.boost = controls.boost;
    car.jump = controls.jump;
    // Counted in inputs and not in steps, so that the same input fires at both ends even if it arrives late.
    if (car.reloadTicks > 0) car.reloadTicks--;
    if (!controls.fire || car.reloadTicks > 0 || car.waitTicks > 0) return undefined;
    car.reloadTicks = RELOAD_TICKS;
    return "fire";
  },
  scene: makeScene,
  spawns: (_fire, car) => (car.kind === "car" ? launch(car) : undefined),
});

export const protocol = defineProtocol({ ...sync.messages, play: request(1, Play, Empty) });
export type Protocol = typeof protocol;
