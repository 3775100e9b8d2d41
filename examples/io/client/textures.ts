import type * as Phaser from "phaser";
import { COLORS } from "../shared/rules.ts";

/** Each texture is drawn in a square from -1 to 1, and faces right. */
export function makeTextures(textures: Phaser.Textures.TextureManager): void {
  let context: CanvasRenderingContext2D;
  function paint(key: string, pixels: number, draw: () => void): void {
    const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
    context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.setTransform(pixels / 2, 0, 0, pixels / 2, pixels / 2, pixels / 2);
    draw();
    textures.addCanvas(key, canvas);
  }
  function fill(color: string, ...paths: string[]): void {
    context.fillStyle = color;
    for (const path of paths) context.fill(new Path2D(path));
  }
  const disc = (radius: number, x = 0, y = 0): string => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .001 0z`;
  function badge(color: string, symbol: string): void {
    fill(`${color}30`, disc(0.98));
    fill(color, disc(0.74));
    fill("#11162a", disc(0.64));
    fill(color, symbol);
  }

  for (const [index, color] of COLORS.entries()) {
    paint(`player${index}`, 256, () => {
      fill(color, disc(0.98));
      fill("#0004", disc(0.98));
      fill(color, disc(0.88));
      fill("#fff", disc(0.25, 0.42, -0.31), disc(0.25, 0.42, 0.31));
      fill("#11162a", disc(0.13, 0.51, -0.31), disc(0.13, 0.51, 0.31));
    });
    paint(`pellet${index}`, 48, () => {
      fill(`${color}28`, disc(0.98));
      fill(color, disc(0.6));
    });
    paint(`shot${index}`, 96, () => {
      fill(`${color}90`, "M-1 0L0 -.26V.26z", disc(0.3));
      fill("#fff", disc(0.18));
    });
  }
  paint("ammo", 96, () => badge("#ffd95a", "M-.2 .4V-.1Q-.2 -.35 0 -.48Q.2 -.35 .2 -.1V.4z"));
  paint("boost", 96, () => badge("#4fd8d0", "M.14 -.5L-.3 .08H-.04L-.14 .5L.3 -.08H.04z"));
}
