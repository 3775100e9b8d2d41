// Runs in a simulation and in a browser.

import { defineProtocol } from "tautline";
import { defineSync, joinWorld, type Scene, type SyncClient } from "tautline/sync";
import { type Piece, pitch, type Stick } from "../../../packages/rapier/testing/pitch.ts";

export const BODIES = 20;
export const TICKS = 12;
export const WAYS = ["whole snapshots", "resetting bodies"] as const;
export type Way = (typeof WAYS)[number];
export const protocol = defineProtocol(pitch.messages);

export interface Timings {
  /** Of each `update` that replayed `TICKS` ticks: all of it, and the part outside the scene's own functions. */
  readonly ms: number[];
  readonly kitMs: number[];
  rollbacks: number;
}

/** A player who drives at the ball, and times its rollbacks. */
export class RollbackMeter {
  readonly #view;
  #timings: Timings = { ms: [], kitMs: [], rollbacks: 0 };
  #sceneMs = 0;

  constructor(client: SyncClient, way: Way) {
    const sync = defineSync({ ...pitch, scene: () => this.#timedScene(way) });
    this.#view = joinWorld(client, sync, { input: () => this.#steer() });
  }

  frame(nowMs: number): void {
    const view = this.#view;
    const before = view.stats;
    this.#sceneMs = 0;
    const startMs = performance.now();
    view.update(nowMs);
    const ms = performance.now() - startMs;
    const { replayedTicks, rollbacks, predicted } = view.stats;
    this.#timings.rollbacks += rollbacks - before.rollbacks;
    if (replayedTicks - before.replayedTicks !== TICKS || predicted !== BODIES) return;
    this.#timings.ms.push(ms);
    this.#timings.kitMs.push(ms - this.#sceneMs);
  }

  /** What it has measured since the last call. */
  take(): Timings {
    const timings = this.#timings;
    this.#timings = { ms: [], kitMs: [], rollbacks: 0 };
    return timings;
  }

  dispose(): void {
    this.#view.dispose();
  }

  #steer(): Partial<Stick> {
    const from = this.#view.self?.pos;
    for (const { kind, pos } of this.#view.entities.values()) {
      if (from && kind === "ball") return { x: (pos.x - from.x) / 8, z: (pos.z - from.z) / 8 };
    }
    return {};
  }

  /** With no `save`, a rollback only resets the bodies. */
  #timedScene(way: Way): Scene<Piece> {
    const scene = pitch.scene?.() as Required<Scene<Piece>>;
    const timed =
      <First, Second, Result>(run: (first: First, second: Second) => Result) =>
      (first?: First, second?: Second): Result => {
        const startMs = performance.now();
        const result = run(first as First, second as Second);
        this.#sceneMs += performance.now() - startMs;
        return result;
      };
    const saving = way === "whole snapshots" ? { save: timed(scene.save), restore: timed(scene.restore) } : {};
    return { includes: scene.includes, step: timed(scene.step), dispose: scene.dispose, ...saving };
  }
}
