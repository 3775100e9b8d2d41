import { defineSync, kinds, type OneKindOf, type Scene } from "../index.ts";
import { messagesOf } from "./arena.ts";
import { type Guest, Stage } from "./stage.ts";

type Slider = { x: number; vx: number };
export type Skater = Slider & { stunned: boolean };
export type Puck = Slider & { angle: number; parked: boolean; label: string };
export type Skates = { dx: number; fire: boolean };

const { Skater, Puck, Shot, Skates } = messagesOf<{ Skater: Skater; Puck: Puck; Shot: Slider; Skates: Skates }>(`
  message Skater { float x = 1; float vx = 2; bool stunned = 3; }
  message Puck { float x = 1; float vx = 2; float angle = 3; bool parked = 4; string label = 5; }
  message Shot { float x = 1; float vx = 2; }
  message Skates { sint32 dx = 1; bool fire = 2; }`);

const table = { skater: Skater, puck: Puck, shot: Shot };
export type Piece = OneKindOf<typeof table>;

export const STEP = 0.001;
/** In units a tick, at 60 Hz. */
export const STRIDE = { skater: 0.1, puck: 0.2, shot: 0.5 };
/** A skater this near behind a puck knocks it on. */
export const REACH = 1;

export function slide(pieces: ReadonlyMap<number, Piece>, seconds: number): void {
  for (const piece of pieces.values()) piece.x += piece.vx * seconds;
  for (const skater of pieces.values()) {
    for (const puck of skater.kind === "skater" ? pieces.values() : []) {
      if (puck.kind === "puck" && puck.x > skater.x && puck.x - skater.x <= REACH) puck.vx = 60 * STRIDE.puck;
    }
  }
}

export const rinkScene = (): Scene<Piece> => ({ includes: (piece) => !(piece as Puck).parked, step: slide });

/** A game on a line, with a scene and spawns, and no engine. The scene leaves a parked puck out. */
export const rink = defineSync({
  entity: kinds(table),
  input: Skates,
  blend: { x: "linear", angle: "angle" },
  precision: { x: STEP, vx: STEP },
  move(skater, { dx, fire }) {
    skater.vx = Math.sign(dx) * 60 * STRIDE.skater;
    return fire && !(skater as Skater).stunned ? "fire" : undefined;
  },
  spawns: (_, { x }) => ({ kind: "shot", x, vx: 60 * STRIDE.shot }),
  scene: rinkScene,
});
export type Rink = typeof rink;
export type RinkGuest = Guest<Piece, Skates, "fire" | undefined, object | undefined, object | undefined>;

/** A stage with a world of these rules, and a way to bring in a skater whose clocks have settled. */
export function openRink(sync: Rink = rink, seed = 1, options?: Parameters<RinkStage["host"]>[0]) {
  const stage: RinkStage = new Stage(sync, seed);
  const world = stage.host(options);
  async function enter(...values: Parameters<RinkStage["join"]>) {
    const guest = await stage.join(...values);
    const id = world.spawn({ kind: "skater" }, guest.peer);
    await stage.run(2000);
    return { guest, id, skater: world.entities.get(id) as Skater };
  }
  function addPuck(fields: Partial<Puck>) {
    const id = world.spawn({ kind: "puck", ...fields });
    return { id, puck: world.entities.get(id) as Puck };
  }
  return { stage, world, enter, addPuck };
}
type RinkStage = Stage<Piece, Skates, "fire" | undefined, object | undefined, object | undefined>;

/** From now on, how far each frame draws a field of an entity from where the last frame did. */
export function recordSteps(guest: RinkGuest, id: number, field: "x" | "angle" = "x"): number[] {
  const steps: number[] = [];
  const read = (): number | undefined => (guest.view.entities.get(id) as Puck | undefined)?.[field];
  const { onFrame } = guest;
  let last = read();
  guest.onFrame = (nowMs) => {
    onFrame(nowMs);
    const now = read();
    if (now !== undefined && last !== undefined) steps.push(now - last);
    last = now;
  };
  return steps;
}
