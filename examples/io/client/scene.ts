// Draws a view. The kit says what exists and where; Phaser only holds a sprite for each entity.

import * as Phaser from "phaser";
import { Gift } from "../generated/io.js";
import { MAX_RADIUS, radiusOf, SIGHT, SIZE } from "../shared/rules.ts";
import type { Entity, View } from "./main.ts";
import { makeTextures } from "./textures.ts";

const LABEL = { font: "bold 36px system-ui, sans-serif", stroke: "#11162a", strokeThickness: 7 };

export class ArenaScene extends Phaser.Scene {
  readonly sprites = new Map<number, Phaser.GameObjects.Image>();
  readonly #labels = new Map<number, Phaser.GameObjects.Text>();
  readonly #view: View;

  constructor(view: View) {
    super();
    this.#view = view;
  }

  create(): void {
    makeTextures(this.textures);
    const floor = this.add.graphics().fillStyle(0x1c2340);
    for (let at = 0; at <= SIZE; at += 100) floor.fillRect(at - 1, 0, 2, SIZE).fillRect(0, at - 1, SIZE, 2);
    floor.lineStyle(8, 0x5aa9ff).strokeRect(0, 0, SIZE, SIZE);
    // These fire inside `view.update`, which first runs after this, so none is missed.
    this.#view.on("add", (id, entity) => this.#add(id, entity));
    this.#view.on("remove", (id, _entity, why) => this.#remove(id, why === "despawned"));
  }

  override update(_timeMs: number, deltaMs: number): void {
    const view = this.#view;
    view.update(performance.now());
    for (const [id, entity] of view.entities) {
      const sprite = this.sprites.get(id);
      if (entity.kind === "pellet" || !sprite) continue;
      sprite.setPosition(entity.x, entity.y).setRotation(entity.aim);
      if (entity.kind === "shot") continue;
      const radius = Phaser.Math.Linear(sprite.displayHeight / 2, radiusOf(entity), Math.min(1, deltaMs / 100));
      sprite.setDisplaySize(radius * (entity.boostTicks > 0 ? 2.4 : 2), radius * 2);
      sprite.setAlpha(entity.shielded ? 0.55 : 1).setDepth(2 + entity.mass);
      this.#labels
        .get(id)
        ?.setText(entity.name)
        .setPosition(entity.x, entity.y - radius);
    }
    // Whatever the shape of the screen, its corners stay within sight.
    const camera = this.cameras.main;
    camera.setZoom(Math.hypot(camera.width, camera.height) / 2 / (SIGHT - MAX_RADIUS));
    const focus = view.self ?? view.entities.get(view.personal.watching);
    if (focus) camera.centerOn(focus.x, focus.y);
  }

  #add(id: number, entity: Entity): void {
    const isGift = entity.kind === "pellet" && entity.gift !== Gift.FOOD;
    const texture = isGift ? (entity.gift === Gift.AMMO ? "ammo" : "boost") : `${entity.kind}${entity.color}`;
    const size = entity.kind === "player" ? 2 * radiusOf(entity) : entity.kind === "shot" ? 80 : isGift ? 48 : 26;
    const sprite = this.add.image(entity.x, entity.y, texture).setDisplaySize(size, size);
    this.sprites.set(id, sprite.setDepth(entity.kind === "pellet" ? 0 : 1));
    if (entity.kind !== "player") return;
    this.#labels.set(id, this.add.text(0, 0, entity.name, LABEL).setOrigin(0.5, 1).setScale(0.55).setDepth(1e6));
  }

  /** What was eaten shrinks away. What has only passed out of sight just goes. */
  #remove(id: number, eaten: boolean): void {
    const sprite = this.sprites.get(id);
    if (eaten) this.tweens.add({ targets: sprite, scale: 0, duration: 150, onComplete: () => sprite?.destroy() });
    else sprite?.destroy();
    this.#labels.get(id)?.destroy();
    this.sprites.delete(id);
    this.#labels.delete(id);
  }
}
