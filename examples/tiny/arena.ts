import type { Host } from "tautline/server";
import { hostWorld } from "tautline/sync";
import { type protocol, RADIUS, SIZE, sync } from "./game.ts";

const BOTS = 3;

export function hostArena(server: Host<typeof protocol>, random = Math.random): void {
  const anywhere = () => ({ x: random() * SIZE, y: random() * SIZE });

  server.on("room", (room) => {
    const world = hostWorld(room, sync, {
      onEffect(zap, zapper, zapperId) {
        for (const [id, seen] of world.rewind(zapperId)) {
          const dot = world.entities.get(id);
          const isHit = id !== zapperId && Math.hypot(seen.x - zap.x, seen.y - zap.y) <= RADIUS;
          if (!isHit || dot?.life !== seen.life) continue;
          Object.assign(dot, anywhere(), { life: dot.life + 1 });
          zapper.score++;
        }
      },
      onTick() {
        for (const [id, pointer] of bots) {
          if (random() < 0.01) Object.assign(pointer, anywhere());
          world.apply(id, pointer);
        }
      },
    });
    const bots = new Map<number, { x: number; y: number }>();
    while (bots.size < BOTS) bots.set(world.spawn({ ...anywhere(), bot: true }), anywhere());
    room.on("join", (peer) => world.spawn(anywhere(), peer));
  });
}
