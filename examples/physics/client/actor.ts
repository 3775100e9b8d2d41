// What is drawn for one entity: its model, its shadow, its name, and its ghost.

import * as THREE from "three";
import { isBoosting } from "../shared/car.ts";
import { BALL_RADIUS, CAR_HALF_EXTENTS, posOf, rotOf, velOf } from "../shared/geometry.ts";
import type { Entity } from "../shared/rules.ts";
import { shapeOf } from "./models.ts";
import { glowTexture, nameTexture } from "./paint.ts";
import { type Sparks, sparkStyle } from "./sparks.ts";

const FLAME = sparkStyle(["#7fe9ff", "#ffffff", "#3fb6ff"], 0.24, 2.5, 0.3);
const SMOKE = sparkStyle(["#ffd95a", "#c9cfe2", "#8f98b5"], 0.26, 1.5, 0.5);
const BLAST = sparkStyle(["#fff3b0", "#ffb02e", "#ff5a2a"], 0.75, 13, 0.5);
const TRAIL_SPARKS_PER_SECOND = 70;

const PAINT = new THREE.MeshLambertMaterial({ vertexColors: true });
const GHOST = new THREE.MeshBasicMaterial({ color: "#ffffff", transparent: true, opacity: 0.25, depthWrite: false });
/** A dark patch on the grass costs far less than a shadow map, and shows better where a high ball will land. */
const SHADE = new THREE.MeshBasicMaterial({
  map: glowTexture(),
  color: 0,
  transparent: true,
  opacity: 0.5,
  depthWrite: false,
});
const patch = (length: number, width: number) => new THREE.PlaneGeometry(length, width).rotateX(-Math.PI / 2);
const SHADOWS = {
  car: patch(3.2 * CAR_HALF_EXTENTS.x, 3.4 * CAR_HALF_EXTENTS.z),
  ball: patch(2.6 * BALL_RADIUS, 2.6 * BALL_RADIUS),
  rocket: patch(1.6, 0.7),
};
const point = new THREE.Vector3();

export class Actor extends THREE.Group {
  readonly entity: Entity;
  readonly model: THREE.Mesh;
  /** The way that it points, in radians about y. */
  heading = 0;
  readonly #shadow: THREE.Mesh;
  readonly #ghost: THREE.Mesh;
  readonly #label: THREE.Sprite | undefined;
  #paintedName: string | undefined;
  #hasBurst = false;

  constructor(entity: Entity) {
    super();
    this.entity = entity;
    this.model = new THREE.Mesh(shapeOf(entity), PAINT);
    this.#ghost = new THREE.Mesh(shapeOf(entity), GHOST);
    this.#shadow = new THREE.Mesh(SHADOWS[entity.kind], SHADE);
    this.add(this.model, this.#ghost, this.#shadow);
    if (entity.kind === "rocket") this.model.rotateY(Math.atan2(-velOf(entity).z, velOf(entity).x));
    if (entity.kind !== "car") return;
    this.#label = new THREE.Sprite(new THREE.SpriteMaterial({ sizeAttenuation: false, depthWrite: false }));
    this.#label.scale.set(0.2, 0.0375, 1);
    this.#label.center.y = 0;
    this.add(this.#label);
  }

  /** `ghost` is the state to draw faintly, if any. */
  update(seconds: number, sparks: Sparks, isSelf: boolean, ghost: Entity | undefined): void {
    const { entity, model } = this;
    place(model, entity);
    point.set(1, 0, 0).applyQuaternion(model.quaternion);
    this.heading = Math.atan2(-point.z, point.x);
    this.#shadow.position.copy(model.position).setY(0.04);
    this.#shadow.rotation.y = this.heading;
    this.#ghost.visible = ghost !== undefined;
    if (ghost) place(this.#ghost, ghost);
    if (this.#label && entity.kind === "car") {
      if (entity.name !== this.#paintedName) {
        this.#label.material.map?.dispose();
        this.#label.material.map = nameTexture(entity.name);
        this.#paintedName = entity.name;
      }
      this.#label.visible = !isSelf;
      this.#label.position.copy(model.position).y += 1;
    }

    const tail = point.multiplyScalar(-CAR_HALF_EXTENTS.x).add(model.position);
    if (entity.kind === "car" && isBoosting(entity)) sparks.emit(tail, FLAME, TRAIL_SPARKS_PER_SECOND * seconds);
    if (entity.kind !== "rocket") return;
    this.visible = !entity.spent;
    if (!entity.spent) sparks.emit(tail, SMOKE, TRAIL_SPARKS_PER_SECOND * seconds);
    // A rollback can bring a spent rocket back, so the page remembers that it has shown the blast.
    else if (!this.#hasBurst) sparks.emit(model.position, BLAST, 45);
    this.#hasBurst ||= entity.spent;
  }

  /** Takes it off the stage, and frees what it does not share. */
  retire(): void {
    this.removeFromParent();
    this.#label?.material.map?.dispose();
    this.#label?.material.dispose();
  }
}

function place(mesh: THREE.Mesh, entity: Entity): void {
  mesh.position.copy(posOf(entity));
  if (entity.kind === "rocket") return;
  const { x, y, z, w } = rotOf(entity);
  mesh.quaternion.set(x, y, z, w);
}
