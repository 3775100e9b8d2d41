// Models are built of coloured parts and merged, so that each is drawn in one call.

import { BoxGeometry, type BufferGeometry, Color, Float32BufferAttribute } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

export type Part = [color: string, shape: BufferGeometry];
type Triple = [x: number, y: number, z: number];

export const box = (size: Triple, at: Triple): BufferGeometry => new BoxGeometry(...size).translate(...at);

/** A box whose top is smaller than its base by these factors. */
export function wedge(size: Triple, at: Triple, length: number, width: number): BufferGeometry {
  const shape = new BoxGeometry(...size);
  const corners = shape.attributes.position;
  for (let index = 0; index < corners.count; index++) {
    if (corners.getY(index) > 0)
      corners.setX(index, corners.getX(index) * length).setZ(index, corners.getZ(index) * width);
  }
  return shape.translate(...at);
}

export function merge(parts: Part[]): BufferGeometry {
  const shapes = parts.map(([color, part]) => {
    const shape = (part.index ? part.toNonIndexed() : part).deleteAttribute("uv");
    const colors = Array<number[]>(shape.attributes.position.count).fill(new Color(color).toArray());
    shape.computeVertexNormals();
    return shape.setAttribute("color", new Float32BufferAttribute(colors.flat(), 3));
  });
  return mergeGeometries(shapes);
}
