// Flames, smoke and confetti, from one pool that is drawn in one call.

import { Color, InstancedMesh, Matrix4, MeshBasicMaterial, OctahedronGeometry, Vector3 } from "three";
import type { Vector } from "../shared/geometry.ts";

const COUNT = 400;

export interface SparkStyle {
  readonly colors: readonly Color[];
  /** In metres, at its birth. It shrinks to nothing. */
  readonly size: number;
  /** In m/s, at most. */
  readonly speed: number;
  readonly seconds: number;
}

export function sparkStyle(colors: string[], size: number, speed: number, seconds: number): SparkStyle {
  return { colors: colors.map((color) => new Color(color)), size, speed, seconds };
}

const matrix = new Matrix4();

export class Sparks {
  readonly mesh = new InstancedMesh(new OctahedronGeometry(), new MeshBasicMaterial(), COUNT);
  readonly #pool = Array.from({ length: COUNT }, () => ({
    pos: new Vector3(),
    vel: new Vector3(),
    size: 0,
    decay: 0,
    color: new Color(),
  }));
  #next = 0;

  constructor() {
    this.mesh.frustumCulled = false;
    // Makes the colour buffer before the shader is compiled.
    this.mesh.setColorAt(0, new Color());
  }

  /** `count` may have a fraction, which is the chance of one more. The oldest sparks make way. */
  emit(at: Vector, { colors, size, speed, seconds }: SparkStyle, count: number): void {
    for (let left = count - Math.random(); left > 0; left--) {
      const spark = this.#pool[this.#next];
      this.#next = (this.#next + 1) % COUNT;
      spark.pos.copy(at);
      spark.vel.randomDirection().multiplyScalar(speed * Math.random());
      spark.vel.y = Math.abs(spark.vel.y);
      spark.size = size * (0.6 + 0.4 * Math.random());
      spark.decay = size / seconds;
      spark.color = colors[this.#next % colors.length];
    }
  }

  update(seconds: number): void {
    const { mesh } = this;
    mesh.count = 0;
    for (let index = 0; index < COUNT; index++) {
      const spark = this.#pool[index];
      if (spark.size <= 0) continue;
      mesh.setColorAt(mesh.count, spark.color);
      mesh.setMatrixAt(mesh.count++, matrix.makeScale(spark.size, spark.size, spark.size).setPosition(spark.pos));
      spark.pos.addScaledVector(spark.vel, seconds);
      spark.size -= spark.decay * seconds;
    }
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }
}
