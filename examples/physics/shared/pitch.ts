// The pitch: a closed box with its corners cut off, and a goal in each end.

import { ColliderDesc, World } from "@dimforge/rapier3d-compat";
import type { Vector } from "./geometry.ts";

/** `corner` is how much of each wall a corner cuts off. A square one would trap the ball. */
export const PITCH = { halfLength: 36, halfWidth: 23, height: 14, corner: 8 };
export const GOAL = { halfWidth: 7, height: 5.5, depth: 5 };
/** More than twice the Earth's, or things of this size would seem to float. */
const GRAVITY = 22;
/** Half the thickness of a wall. It is far more than anything moves in a tick. */
const THICK = 5;
/** Half the length of a wall that needs no end. */
const LONG = 60;
/** The sine and cosine of half an eighth of a turn. */
const [SIN, COS] = [0.3826834, 0.9238795];

export function isOnPitch({ x, y, z }: Vector): boolean {
  const [toEnd, toSide] = [PITCH.halfLength - Math.abs(x), PITCH.halfWidth - Math.abs(z)];
  if (toEnd < 0) return toEnd > -GOAL.depth && Math.abs(z) < GOAL.halfWidth && y > 0 && y < GOAL.height;
  return toSide > 0 && toEnd + toSide > PITCH.corner && y > 0 && y < PITCH.height;
}

export function makePitch(): World {
  const world = new World({ x: 0, y: -GRAVITY, z: 0 });
  // Rapier finds contacts before it solves them. One car can knock the ball this far towards another within a step.
  world.integrationParameters.normalizedPredictionDistance = 0.5;
  const { halfLength, halfWidth, height, corner } = PITCH;
  const slab = (x: number, y: number, z: number): ColliderDesc => ColliderDesc.cuboid(x, y, z).setFriction(0.6);
  const inset = THICK * Math.SQRT1_2 - corner / 2;
  for (const side of [-1, 1]) {
    const end = side * (halfLength + THICK);
    const walls = [
      slab(LONG, THICK, LONG).setTranslation(0, height / 2 + side * (height / 2 + THICK), 0),
      slab(LONG, LONG, THICK).setTranslation(0, 0, side * (halfWidth + THICK)),
      // Above the goal, and behind it.
      slab(THICK, height, halfWidth).setTranslation(end, GOAL.height + height, 0),
      slab(THICK, height, halfWidth).setTranslation(end + side * GOAL.depth, 0, 0),
      ...[-1, 1].flatMap((flank) => [
        slab(THICK, LONG, halfWidth).setTranslation(end, 0, flank * (GOAL.halfWidth + halfWidth)),
        slab(corner, LONG, THICK)
          .setTranslation(side * (halfLength + inset), 0, flank * (halfWidth + inset))
          .setRotation({ x: 0, y: side * flank * SIN, z: 0, w: COS }),
      ]),
    ];
    for (const wall of walls) world.createCollider(wall);
  }
  return world;
}
