// Draws the view with three.js. Actors follow its `add` and `remove`, and a frame makes no objects.

import * as THREE from "three";
import { Phase } from "../generated/physics.js";
import { Actor } from "./actor.ts";
import { Camera } from "./camera.ts";
import type { View } from "./main.ts";
import { TEAM_COLORS } from "./paint.ts";
import { Sparks, sparkStyle } from "./sparks.ts";
import { makeStadium } from "./stadium.ts";

const CONFETTI = TEAM_COLORS.map((color) => sparkStyle([color, color, "#ffffff"], 0.6, 20, 1.8));
/** Without a GPU each pixel counts, so the canvas gets at most this many, and the style sheet stretches it. */
const SOFTWARE_PIXELS = 500_000;

function hasGpu(): boolean {
  const gl = document.createElement("canvas").getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  const name = gl?.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return gl !== null && !/SwiftShader|llvmpipe/.test(name);
}

export class Stage {
  readonly actors = new Map<number, Actor>();
  readonly #view: View;
  readonly #renderer: THREE.WebGLRenderer;
  readonly #scene = new THREE.Scene();
  readonly #camera = new Camera();
  readonly #sparks = new Sparks();
  /** Lies beside the player's car and points at the ball, which is often behind the camera. */
  readonly #arrow = new THREE.Mesh(
    new THREE.CircleGeometry(0.4, 3).translate(2.4, 0, 0).rotateX(-Math.PI / 2),
    new THREE.MeshBasicMaterial({ color: "#fff3b0" }),
  );
  #ball: Actor | undefined;
  #phase = Phase.KICKOFF;
  #lastMs = 0;
  #seconds = 0;
  #showsGhost = false;

  /** Rejects if the browser has no WebGL. */
  static async create(canvas: HTMLElement, view: View): Promise<Stage> {
    const stage = new Stage(canvas, view);
    await stage.#renderer.compileAsync(stage.#scene, stage.#camera);
    return stage;
  }

  private constructor(canvas: HTMLElement, view: View) {
    const gpu = hasGpu();
    this.#view = view;
    this.#renderer = new THREE.WebGLRenderer({ canvas: canvas as HTMLCanvasElement, antialias: gpu });
    this.#renderer.setClearColor("#0a1030");
    const sun = new THREE.DirectionalLight("#fff4e0", 2);
    sun.position.set(0.4, 1, 0.6);
    const sky = new THREE.HemisphereLight("#dfe8ff", "#3c7a55", 1.7);
    this.#scene.add(makeStadium(gpu ? 8 : 1), sun, sky, this.#sparks.mesh, this.#arrow);

    const fit = (): void => {
      const most = gpu ? 2 : Math.sqrt(SOFTWARE_PIXELS / (innerWidth * innerHeight));
      this.#renderer.setDrawingBufferSize(innerWidth, innerHeight, Math.min(most, devicePixelRatio));
      this.#camera.fit(innerWidth, innerHeight);
    };
    addEventListener("resize", fit);
    fit();

    view.on("add", (id, entity) => {
      const actor = new Actor(entity);
      if (entity.kind === "ball") this.#ball = actor;
      this.actors.set(id, actor);
      this.#scene.add(actor);
    });
    view.on("remove", (id) => {
      this.actors.get(id)?.retire();
      this.actors.delete(id);
    });
    view.on("shared", () => {
      const { phase, scorer } = view.shared;
      const scored = phase === Phase.GOAL && this.#phase !== phase;
      if (scored && this.#ball) this.#sparks.emit(this.#ball.model.position, CONFETTI[scorer], 200);
      this.#phase = phase;
    });
  }

  draw(nowMs: number, showsGhost: boolean): void {
    this.#seconds = Math.min(0.1, (nowMs - this.#lastMs) / 1000);
    this.#lastMs = nowMs;
    this.#showsGhost = showsGhost;
    this.actors.forEach(this.#updateActor);
    this.#sparks.update(this.#seconds);

    const self = this.actors.get(this.#view.selfId ?? 0);
    const ball = this.#ball;
    this.#arrow.visible = self !== undefined;
    if (self && ball) {
      const { x, z } = this.#arrow.position.copy(self.model.position).setY(0.06);
      this.#arrow.rotation.y = Math.atan2(z - ball.model.position.z, ball.model.position.x - x);
      this.#camera.chase(self, this.#seconds);
    } else if (ball) this.#camera.watch(ball, this.#seconds);
    this.#renderer.render(this.#scene, this.#camera);
  }

  readonly #updateActor = (actor: Actor, id: number): void => {
    const isSelf = id === this.#view.selfId;
    const haunted = this.#showsGhost && (isSelf || actor === this.#ball);
    actor.update(this.#seconds, this.#sparks, isSelf, haunted ? this.#view.latest.get(id) : undefined);
  };
}
