// Runs in a simulation and in a browser.

import { joinWorld, type SyncClient } from "tautline/sync";
import { type Ball, type Car, type Controls, Phase } from "../../../examples/physics/generated/physics.js";
import { FULL_LOCK } from "../../../examples/physics/shared/car.ts";
import { axesOf, clamp, dot, minus, posOf, rotOf } from "../../../examples/physics/shared/geometry.ts";
import { BallMeter, type BallReport } from "./ball-meter.ts";
import { football } from "./football.ts";
import { RocketMeter, type RocketReport } from "./rocket-meter.ts";

/** To drive at the ball, to drive in circles and fire, or to stand and look. */
export type Role = "chase" | "shoot" | "watch";

export interface Report extends BallReport, RocketReport {
  readonly frames: number;
  readonly degradedFrames: number;
  readonly rollbacks: number;
  /** Where it last drew each entity, by id. */
  readonly places: [id: number, x: number, y: number, z: number][];
}

/** A player who acts on what it draws while the phase is PLAY, and measures every frame. */
export class Driver {
  readonly #role: Role;
  readonly #view;
  readonly #ballMeter = new BallMeter();
  readonly #rocketMeter = new RocketMeter();
  #ball: Ball | undefined;
  #frames = 0;
  #degradedFrames = 0;

  constructor(client: SyncClient, role: Role) {
    this.#role = role;
    this.#view = joinWorld(client, football, { input: () => this.#steer(), onEffect: () => this.#rocketMeter.fired() })
      .on("add", (id, entity) => {
        if (entity.kind === "ball") this.#ball = entity;
        if (entity.kind === "rocket") this.#rocketMeter.add(id, entity);
      })
      .on("remove", (id) => this.#rocketMeter.remove(id))
      .on("correction", ({ size }) => this.#ballMeter.corrected(size));
  }

  frame(nowMs: number): void {
    const view = this.#view;
    view.update(nowMs);
    this.#rocketMeter.frame(nowMs);
    if (!this.#ball || !view.self) return;
    this.#frames++;
    if (view.stats.degraded) this.#degradedFrames++;
    const cars = [...view.entities.values()].filter((entity) => entity.kind === "car");
    this.#ballMeter.frame(this.#ball, view.self as Car, cars);
  }

  report(): Report {
    return {
      ...this.#ballMeter.report,
      ...this.#rocketMeter.report(),
      frames: this.#frames,
      degradedFrames: this.#degradedFrames,
      rollbacks: this.#view.stats.rollbacks,
      places: [...this.#view.entities].map(([id, entity]) => [id, posOf(entity).x, posOf(entity).y, posOf(entity).z]),
    };
  }

  dispose(): void {
    this.#view.dispose();
  }

  #steer(): Partial<Controls> {
    const { self, shared } = this.#view;
    if (shared.phase !== Phase.PLAY || this.#role === "watch" || self?.kind !== "car" || !this.#ball) return {};
    if (this.#role === "shoot") return { throttle: 1, steer: FULL_LOCK - 2, fire: true };
    const { nose, right } = axesOf(rotOf(self));
    const way = minus(posOf(this.#ball), posOf(self));
    const angle = Math.atan2(dot(way, right), dot(way, nose));
    return { throttle: 1, steer: Math.round(clamp(2 * angle, 1) * FULL_LOCK), boost: Math.abs(angle) < 0.2 };
  }
}
