// The shapes of a car, the ball and a rocket. A car stays inside its collider, wheels and all.

import { type BufferGeometry, Color, ConeGeometry, CylinderGeometry, IcosahedronGeometry, Vector3 } from "three";
import { BALL_RADIUS } from "../shared/geometry.ts";
import type { Entity } from "../shared/rules.ts";
import { TEAM_COLORS } from "./paint.ts";
import { box, merge, type Part, wedge } from "./shapes.ts";

const DARK = "#171c2e";

function car(color: string): BufferGeometry {
  const wheel = (radius: number, width: number, x: number, side: number): BufferGeometry =>
    new CylinderGeometry(radius, radius, width, 10).rotateX(Math.PI / 2).translate(x, -0.12, 0.6 * side);
  const sides = [-1, 1].flatMap((side): Part[] => [
    ...[-0.7, 0.7].flatMap((x): Part[] => [
      [DARK, wheel(0.3, 0.28, x, side)],
      ["#d5dcef", wheel(0.15, 0.3, x, side)],
    ]),
    ["#fff7c8", box([0.08, 0.1, 0.26], [1.1, -0.06, 0.36 * side])],
    ["#ff3b4f", box([0.08, 0.1, 0.3], [-1.1, -0.04, 0.36 * side])],
    [DARK, box([0.1, 0.26, 0.06], [-0.96, 0.22, 0.38 * side])],
  ]);
  return merge([
    ...sides,
    [DARK, box([2.3, 0.12, 1.1], [0, -0.24, 0])],
    [color, wedge([2.26, 0.3, 1.26], [0, -0.03, 0], 0.92, 0.9)],
    ["#1d3155", wedge([1.3, 0.25, 1], [-0.08, 0.245, 0], 0.55, 0.8)],
    [color, box([0.74, 0.04, 0.82], [-0.08, 0.39, 0])],
    ["#ffffff", box([0.75, 0.04, 0.2], [-0.08, 0.4, 0])],
    ["#ffffff", box([2.08, 0.02, 0.2], [0, 0.12, 0])],
    [color, box([0.3, 0.05, 1.4], [-1, 0.37, 0])],
  ]);
}

/** A football has a dark patch at each corner of an icosahedron. */
function ball(): BufferGeometry {
  const shape = merge([["#ffffff", new IcosahedronGeometry(BALL_RADIUS, 3)]]);
  const corners = new IcosahedronGeometry(BALL_RADIUS).attributes.position;
  const patches = Array.from({ length: corners.count }, (_, at) => new Vector3().fromBufferAttribute(corners, at));
  const { position, color } = shape.attributes;
  const { r, g, b } = new Color(DARK);
  for (let index = 0; index < position.count; index++) {
    const point = new Vector3().fromBufferAttribute(position, index);
    if (!patches.some((patch) => patch.distanceTo(point) < 0.01)) continue;
    for (let corner = 0; corner < 3; corner++) color.setXYZ(index - (index % 3) + corner, r, g, b);
  }
  return shape;
}

function rocket(color: string): BufferGeometry {
  return merge([
    ["#ffffff", new CylinderGeometry(0.16, 0.16, 0.8, 8)],
    [color, new ConeGeometry(0.18, 0.4, 8).translate(0, 0.6, 0)],
    [color, new ConeGeometry(0.36, 0.5, 4).translate(0, -0.25, 0)],
  ]).rotateZ(-Math.PI / 2);
}

const SHAPES = { ball: ball(), car: TEAM_COLORS.map(car), rocket: TEAM_COLORS.map(rocket) };

export function shapeOf(entity: Entity): BufferGeometry {
  return entity.kind === "ball" ? SHAPES.ball : SHAPES[entity.kind][entity.team];
}
