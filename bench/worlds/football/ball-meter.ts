import type { Ball, Car } from "../../../examples/physics/generated/physics.js";
import { depthInBall, posOf } from "../../../examples/physics/shared/geometry.ts";

/** In metres. A car this near to the ball is seen to touch it, and a ball this far from its spot to have moved. */
const TOUCHING = 0.02;
const MOVED = 0.005;
export const LARGE_CORRECTION = 0.05;

export interface BallReport {
  /** Times that the player's car has knocked the ball off its spot. */
  touches: number;
  /** The most frames that drew that car touching the ball, and the ball still on its spot. */
  stillFrames: number;
  /** The deepest that it drew its own car inside the ball, and any car, in metres. */
  ownDepth: number;
  anyDepth: number;
  largeCorrectionFrames: number;
  largestCorrection: number;
}

/** Measures what one player sees of the ball. */
export class BallMeter {
  readonly report: BallReport = {
    touches: 0,
    stillFrames: 0,
    ownDepth: 0,
    anyDepth: 0,
    largeCorrectionFrames: 0,
    largestCorrection: 0,
  };
  #onSpot = false;
  #stillFrames = 0;
  #correction = 0;

  corrected(size: number): void {
    this.#correction = Math.max(this.#correction, size);
  }

  frame(ball: Ball, own: Car, cars: readonly Car[]): void {
    const { report } = this;
    const depth = depthInBall(own, ball);
    const onSpot = Math.hypot(posOf(ball).x, posOf(ball).z) < MOVED;
    if (this.#onSpot && !onSpot && depth > -1) report.touches++;
    this.#onSpot = onSpot;
    this.#stillFrames = onSpot && depth > -TOUCHING ? this.#stillFrames + 1 : 0;
    report.stillFrames = Math.max(report.stillFrames, this.#stillFrames);
    report.ownDepth = Math.max(report.ownDepth, depth);
    report.anyDepth = Math.max(report.anyDepth, ...cars.map((car) => depthInBall(car, ball)));
    if (this.#correction > LARGE_CORRECTION) report.largeCorrectionFrames++;
    report.largestCorrection = Math.max(report.largestCorrection, this.#correction);
    this.#correction = 0;
  }
}
