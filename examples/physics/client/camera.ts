import { MathUtils, PerspectiveCamera, Vector3 } from "three";
import type { Actor } from "./actor.ts";

/** In metres from the car: where the camera is, and what it looks at. */
const CHASE = { back: 9.5, up: 4.8, ahead: 7 };
/** The camera swings most of the way round in a second divided by this. */
const SWING = 6;
/** A car that moves further in one frame, in metres, has been put back for a kick-off. */
const CUT_DISTANCE = 8;

export class Camera extends PerspectiveCamera {
  readonly #focus = new Vector3(0, 20, 0);
  #heading = 0;

  constructor() {
    super(60, 1, 1, 300);
  }

  /** An upright screen gets a wider lens, or it would show little to the sides. */
  fit(width: number, height: number): void {
    this.aspect = width / height;
    this.fov = MathUtils.clamp(60 / Math.sqrt(this.aspect), 56, 88);
    this.updateProjectionMatrix();
  }

  chase({ model, heading }: Actor, seconds: number): void {
    const cut = this.#focus.distanceTo(model.position) > CUT_DISTANCE;
    const turn = MathUtils.euclideanModulo(heading - this.#heading + Math.PI, 2 * Math.PI) - Math.PI;
    // A tumbling car's nose points every way, so the camera waits until it is upright.
    const upright = model.quaternion.x ** 2 + model.quaternion.z ** 2 < 0.2;
    this.#heading += turn * (cut ? 1 : upright ? 1 - Math.exp(-SWING * seconds) : 0);
    const { x, y, z } = this.#focus.copy(model.position);
    const alongX = Math.cos(this.#heading);
    const alongZ = -Math.sin(this.#heading);
    this.position.set(x - alongX * CHASE.back, CHASE.up + y / 2, z - alongZ * CHASE.back);
    this.lookAt(x + alongX * CHASE.ahead, 1 + y / 2, z + alongZ * CHASE.ahead);
  }

  /** A spectator's view, from the stands. */
  watch({ model }: Actor, seconds: number): void {
    const { x, z } = this.#focus.lerp(model.position, 1 - Math.exp(-2 * seconds));
    this.position.set(0.6 * x, 13, 24 + 0.5 * z);
    this.lookAt(x, -2, z);
  }
}
