import { defineProtocol } from "tautline";
import { defineSync } from "tautline/sync";
import { Dot, Pointer } from "./generated/tiny.js";

export const SIZE = 600;
export const RADIUS = 24;
/** In pixels a second. */
export const SPEED = 150;

const inside = (position: number): number => Math.max(RADIUS, Math.min(SIZE - RADIUS, position));

export const sync = defineSync({
  entity: Dot,
  input: Pointer,
  blend: { x: "linear", y: "linear" },
  teleported: (from, to) => from.life !== to.life,
  move(dot, pointer, seconds) {
    const [dx, dy] = [inside(pointer.x) - dot.x, inside(pointer.y) - dot.y];
    const share = Math.min(1, (SPEED * seconds) / Math.sqrt(dx * dx + dy * dy));
    dot.x += dx * share;
    dot.y += dy * share;
    return pointer.zap ? pointer : undefined;
  },
});

export const protocol = defineProtocol({ ...sync.messages });
