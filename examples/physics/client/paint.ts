// Every texture is painted here, so the game loads no images.

import { CanvasTexture, LinearMipmapNearestFilter, RepeatWrapping, SRGBColorSpace } from "three";
import { GOAL, PITCH } from "../shared/pitch.ts";

export const TEAM_COLORS = ["#2f9bff", "#ff8a2a"];

type Pen = CanvasRenderingContext2D;

function paint(width: number, height: number, draw: (pen: Pen) => void): CanvasTexture {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  draw(canvas.getContext("2d") as Pen);
  // One mipmap level for each pixel costs half as much as two, where there is no GPU.
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, minFilter: LinearMipmapNearestFilter });
}

function fill(pen: Pen, style: string | CanvasGradient, ...box: [number, number, number, number]): void {
  pen.fillStyle = style;
  pen.fillRect(...box);
}

/** The whole floor, with the goals'. It is painted in metres from the centre. */
export function grassTexture(): CanvasTexture {
  const { halfLength, halfWidth } = PITCH;
  const end = halfLength + GOAL.depth;
  return paint(2048, 1024, (pen) => {
    pen.setTransform(1024 / end, 0, 0, 512 / halfWidth, 1024, 512);
    for (let stripe = -7; stripe < 7; stripe++) {
      fill(pen, stripe % 2 ? "#2c9a4f" : "#248a45", 6 * stripe, -halfWidth, 6.1, 2 * halfWidth);
    }
    const dusk = pen.createRadialGradient(0, 0, 8, 0, 0, end + 6);
    dusk.addColorStop(0, "#04123000");
    dusk.addColorStop(1, "#04123080");
    fill(pen, dusk, -end, -halfWidth, 2 * end, 2 * halfWidth);
    Object.assign(pen, { strokeStyle: "#e9fff0cc", lineWidth: 0.28 });
    for (const color of TEAM_COLORS) {
      fill(pen, `${color}55`, -halfLength, -12, 10, 24);
      fill(pen, `${color}aa`, -end, -GOAL.halfWidth, GOAL.depth, 2 * GOAL.halfWidth);
      pen.stroke(new Path2D(`M ${-halfLength} -12 h 10 v 24 h -10 z m 10 7 a 6 6 0 0 1 0 10`));
      pen.stroke(new Path2D(`M 0 0 V ${halfWidth} M 0 -7 a 7 7 0 0 0 0 14 M 0 -0.3 a 0.3 0.3 0 0 0 0 0.6`));
      pen.rotate(Math.PI);
    }
  });
}

/** A block of seats, which repeats round the stands. */
export function crowdTexture(): CanvasTexture {
  const shirts = [...TEAM_COLORS, ...TEAM_COLORS, "#e8ecff", "#ffd95a", "#56628f", "#56628f"];
  const texture = paint(256, 256, (pen) => {
    fill(pen, "#161d42", 0, 0, 256, 256);
    fill(pen, "#2b356b", 0, 0, 16, 256);
    for (let y = 0; y < 256; y += 21.4) {
      pen.globalAlpha = 0.35 + y / 600;
      for (let x = 20; x < 248; x += 13) {
        if (Math.random() < 0.15) continue;
        fill(pen, shirts[Math.floor(Math.random() * shirts.length)], x, y + 8, 10, 11);
        fill(pen, Math.random() < 0.5 ? "#e6b48c" : "#9c6b48", x + 2, y + 2, 6, 6);
      }
    }
  });
  return Object.assign(texture, { wrapS: RepeatWrapping });
}

/** White, fading from the middle: a shadow or a light, once it has a colour. */
export function glowTexture(): CanvasTexture {
  return paint(64, 64, (pen) => {
    const glow = pen.createRadialGradient(32, 32, 12, 32, 32, 32);
    glow.addColorStop(0, "#fff");
    glow.addColorStop(1, "#fff0");
    fill(pen, glow, 0, 0, 64, 64);
  });
}

export function nameTexture(name: string): CanvasTexture {
  return paint(256, 48, (pen) => {
    Object.assign(pen, { font: "bold 30px system-ui, sans-serif", textAlign: "center", fillStyle: "#fff" });
    Object.assign(pen, { strokeStyle: "#0a1030", lineWidth: 6, lineJoin: "round" });
    pen.strokeText(name, 128, 34, 248);
    pen.fillText(name, 128, 34, 248);
  });
}
