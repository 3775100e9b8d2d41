import { HERTZ } from "../rules.ts";

/** In metres, seconds and radians. */
const GRAVITY = 9.81;
const HALF_SIDE = 20;
const RESTITUTION = 0.7;
/** Along each axis. Together they make speeds of up to 10.6 m/s and spins of up to 8.7 rad/s. */
const MAX_SIDEWAYS = 4;
const MAX_UPWARDS = 9;
const MAX_SPIN = 5;
/** A body that would bounce more slowly is thrown again, so that none comes to rest. */
const MIN_BOUNCE = 2;

interface Vector {
  x: number;
  y: number;
  z: number;
}

export interface Pose {
  readonly pos: Readonly<Vector>;
  readonly rot: Readonly<Vector & { w: number }>;
}

/** A body that is thrown about a walled yard. Each bounce gives it a new spin. */
export class Tumbler {
  /** A new object after each step. */
  pose: Pose;
  readonly #random: () => number;
  #velocity: Vector;
  #spin: Vector;

  constructor(random: () => number) {
    this.#random = random;
    this.pose = { pos: { ...this.#within(HALF_SIDE), y: 0 }, rot: { x: 0, y: 0, z: 0, w: 1 } };
    this.#velocity = this.#throw();
    this.#spin = this.#within(MAX_SPIN);
  }

  step(): void {
    this.pose = { pos: this.#fly(), rot: this.#turn() };
  }

  #fly(): Vector {
    const [pos, velocity] = [{ ...this.pose.pos }, this.#velocity];
    velocity.y -= GRAVITY / HERTZ;
    for (const axis of ["x", "y", "z"] as const) {
      pos[axis] += velocity[axis] / HERTZ;
      if (axis !== "y" && Math.abs(pos[axis]) > HALF_SIDE && pos[axis] * velocity[axis] > 0) velocity[axis] *= -1;
    }
    if (pos.y < 0) {
      pos.y = 0;
      velocity.y *= -RESTITUTION;
      if (velocity.y < MIN_BOUNCE) this.#velocity = this.#throw();
      this.#spin = this.#within(MAX_SPIN);
    }
    return pos;
  }

  #turn(): Pose["rot"] {
    const { x, y, z, w } = this.pose.rot;
    const rate = Math.hypot(this.#spin.x, this.#spin.y, this.#spin.z);
    const halfAngle = rate / HERTZ / 2;
    const [a, b, c] = [this.#spin.x, this.#spin.y, this.#spin.z].map((part) => (part / rate) * Math.sin(halfAngle));
    const d = Math.cos(halfAngle);
    return {
      x: d * x + a * w + b * z - c * y,
      y: d * y - a * z + b * w + c * x,
      z: d * z + a * y - b * x + c * w,
      w: d * w - a * x - b * y - c * z,
    };
  }

  #throw(): Vector {
    return { ...this.#within(MAX_SIDEWAYS), y: (MAX_UPWARDS * (1 + this.#random())) / 2 };
  }

  #within(limit: number): Vector {
    const draw = (): number => (2 * this.#random() - 1) * limit;
    return { x: draw(), y: draw(), z: draw() };
  }
}

export function metresBetween({ pos: a }: Pose, { pos: b }: Pose): number {
  return Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

export function degreesBetween({ rot: a }: Pose, { rot: b }: Pose): number {
  const lengths = Math.hypot(a.x, a.y, a.z, a.w) * Math.hypot(b.x, b.y, b.z, b.w);
  const cosine = Math.abs(a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w) / lengths;
  return (2 * Math.acos(Math.min(1, cosine)) * 180) / Math.PI;
}
