import { defineProtocol } from "tautline";
import { defineSync } from "tautline/sync";
import { Dot, Pointer } from "./generated/tiny.js";

export const SIZE = 600;
export const RADIUS = 20;
const SPEED = 150;

export const sync = defineSync({
  entity: Dot,
  input: Pointer,
  blend: { x: "linear", y: "linear" },
  teleported: (from, to) => from.life !== to.life,
  move(dot, pointer, seconds) {
    const [dx, dy] = [pointer.x - dot.x, pointer.y - dot.y];
    const share = Math.min(1, (SPEED * seconds) / Math.sqrt(dx * dx + dy * dy));
    dot.x += dx * share;
    dot.y += dy * share;
    return pointer.zap ? pointer : undefined;
  },
});

export const protocol = defineProtocol({ ...sync.messages });
