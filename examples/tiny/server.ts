import { createServer as createHttpServer } from "node:http";
import { createServer } from "tautline/server";
import { hostWorld } from "tautline/sync";
import { createServer as createVite } from "vite";
import { protocol, RADIUS, SIZE, sync } from "./game.ts";

const anywhere = () => ({ x: Math.random() * SIZE, y: Math.random() * SIZE });
const server = createServer({ protocol });

server.on("room", (room) => {
  const world = hostWorld(room, sync, {
    onEffect(zap, zapper, zapperId) {
      for (const [id, seen] of world.rewind(zapperId)) {
        const dot = world.entities.get(id);
        if (id === zapperId || dot?.life !== seen.life || Math.hypot(seen.x - zap.x, seen.y - zap.y) > RADIUS) continue;
        Object.assign(dot, anywhere(), { life: dot.life + 1 });
        zapper.score++;
      }
    },
  });
  room.on("join", (peer) => world.spawn(anywhere(), peer));
});

// Vite serves the page on the same port.
const http = createHttpServer();
const vite = await createVite({ root: import.meta.dirname, server: { middlewareMode: true, hmr: { server: http } } });
http.on("request", vite.middlewares).listen({ host: process.env.HOST, port: Number(process.env.PORT ?? 9208) });
await server.listen({ server: http });
console.log(`Open http://localhost:${server.port} in two windows`);
