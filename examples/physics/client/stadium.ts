// All that stands still. None of it is lit: its shading is painted in.

import * as THREE from "three";
import { GOAL, PITCH } from "../shared/pitch.ts";
import { crowdTexture, glowTexture, grassTexture, TEAM_COLORS } from "./paint.ts";
import { box, merge, type Part } from "./shapes.ts";

/** How far outside the walls, and how high. */
type Edge = [out: number, y: number];

/** Half of the way round the pitch: from the centre line, past the goal at +x, and back to the centre line. */
function outline(out: number, goalHalfWidth: number): [x: number, z: number][] {
  const [x, z, corner] = [PITCH.halfLength + out, PITCH.halfWidth + out, PITCH.corner + 0.6 * out];
  const quarter: [number, number][] = [
    [0, z],
    [x - corner, z],
    [x, z - corner],
    [x, goalHalfWidth],
  ];
  return [...quarter, ...quarter.map(([x, z]): [number, number] => [x, -z]).reverse()];
}

/** A strip between two edges, along that outline. It may leave a gap for the goal. */
function band(from: Edge, to: Edge, gap = false): THREE.BufferGeometry {
  const [inner, outer] = [outline(from[0], GOAL.halfWidth), outline(to[0], GOAL.halfWidth)];
  const [positions, uvs, indexes]: number[][] = [[], [], []];
  let along = 0;
  for (const [at, [x, z]] of inner.entries()) {
    if (at > 0) along += Math.round(Math.hypot(x - inner[at - 1][0], z - inner[at - 1][1]) / 11);
    positions.push(x, from[1], z, outer[at][0], to[1], outer[at][1]);
    uvs.push(along, 0, along, 1);
    if (at > 0 && !(gap && at === inner.length / 2))
      indexes.push(...[0, -2, -1, 0, -1, 1].map((step) => 2 * at + step));
  }
  return new THREE.BufferGeometry()
    .setAttribute("position", new THREE.Float32BufferAttribute(positions, 3))
    .setAttribute("uv", new THREE.Float32BufferAttribute(uvs, 2))
    .setIndex(indexes);
}

function net(color: string): THREE.LineSegments {
  const { halfWidth, height, depth } = GOAL;
  const points: number[] = [];
  const path = (...corners: number[][]) => corners.slice(1).map((to, at) => points.push(...corners[at], ...to));
  for (let z = -halfWidth; z <= halfWidth; z++) path([0, height, z], [depth, height, z], [depth, 0, z]);
  for (let step = 1; step <= 5; step++) {
    const [x, y] = [(depth * step) / 5, (height * step) / 5];
    path([x, 0, -halfWidth], [x, height, -halfWidth], [x, height, halfWidth], [x, 0, halfWidth]);
    path([0, y, -halfWidth], [depth, y, -halfWidth], [depth, y, halfWidth], [0, y, halfWidth]);
  }
  const shape = new THREE.BufferGeometry().setAttribute("position", new THREE.Float32BufferAttribute(points, 3));
  const material = new THREE.LineBasicMaterial({ color, transparent: true, opacity: 0.55 });
  return new THREE.LineSegments(shape.translate(PITCH.halfLength, 0, 0), material);
}

/** One team's half. Walls have only an inner face, so a camera that is outside looks through them. */
function half(color: string, crowd: THREE.Material, lamp: THREE.SpriteMaterial): THREE.Group {
  const dim = (share: number): string => new THREE.Color("#0d1433").lerp(new THREE.Color(color), share).getStyle();
  const { halfLength, halfWidth } = PITCH;
  const masts = [-1, 1].map((side) => new THREE.Vector3(halfLength + 12, 19, side * (halfWidth + 14)));
  const parts: Part[] = [
    [dim(0.12), band([0, 0], [0, 1.5], true)],
    [color, band([0, 1.5], [0, 1.8], true)],
    [dim(0.5), band([0, GOAL.height], [0, GOAL.height + 0.08], true)],
    ["#111a3d", band([0, 0.02], [7, 0.02], true)],
    ["#111a3d", band([GOAL.depth, 0.03], [7, 0.03])],
    [dim(0.04), band([7, 0], [7, 1.2])],
    [dim(0.06), band([21, 9], [21, 11])],
    [color, band([21, 11], [21, 11.3])],
    ...[-1, 1].map(
      (side): Part => [
        color,
        box([0.4, GOAL.height, 0.4], [halfLength + 0.2, GOAL.height / 2, side * (GOAL.halfWidth + 0.2)]),
      ],
    ),
    [color, box([0.4, 0.4, 2 * GOAL.halfWidth + 0.8], [halfLength + 0.2, GOAL.height + 0.2, 0])],
    ...masts.map(({ x, y, z }): Part => ["#27315e", box([0.5, y - 2, 0.5], [x, y / 2 - 1, z])]),
  ];
  const group = new THREE.Group().add(
    new THREE.Mesh(merge(parts), new THREE.MeshBasicMaterial({ vertexColors: true })),
    new THREE.Mesh(band([7, 1.2], [21, 9]), crowd),
    net(color),
  );
  for (const mast of masts) {
    const light = new THREE.Sprite(lamp);
    light.position.copy(mast);
    light.scale.set(7, 4.5, 1);
    group.add(light);
  }
  return group;
}

export function makeStadium(anisotropy: number): THREE.Group {
  const floor = new THREE.PlaneGeometry(2 * (PITCH.halfLength + GOAL.depth), 2 * PITCH.halfWidth).rotateX(-Math.PI / 2);
  const grass = new THREE.MeshBasicMaterial({ map: Object.assign(grassTexture(), { anisotropy }) });
  const crowd = new THREE.MeshBasicMaterial({ map: Object.assign(crowdTexture(), { anisotropy }) });
  const lamp = new THREE.SpriteMaterial({ map: glowTexture(), color: "#fff6dc" });
  const [blue, orange] = TEAM_COLORS.map((color) => half(color, crowd, lamp));
  const sky = Array.from({ length: 500 }, () => new THREE.Vector3().randomDirection().multiplyScalar(150));
  const stars = new THREE.Points(
    new THREE.BufferGeometry().setFromPoints(sky.filter(({ y }) => y > 10)),
    new THREE.PointsMaterial({ color: "#8f9fd6", size: 1.5, sizeAttenuation: false }),
  );
  return new THREE.Group().add(new THREE.Mesh(floor, grass), blue.rotateY(Math.PI), orange, stars);
}
