import { connect } from "tautline/client";
import { showOverlay } from "tautline/overlay";
import { joinWorld } from "tautline/sync";
import { protocol, RADIUS, SIZE, sync } from "./game.ts";

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const context = canvas.getContext("2d") as CanvasRenderingContext2D;
const pointer = { x: SIZE / 2, y: SIZE / 2 };
const clicks: object[] = [];
canvas.onpointermove = (event) => Object.assign(pointer, { x: event.offsetX, y: event.offsetY });
canvas.onpointerdown = () => clicks.push({ ...pointer, zap: true });

const client = await connect(location.origin, { protocol });
const world = joinWorld(client, sync, { input: () => clicks.shift() ?? pointer });
await client.rooms.quickJoin();
showOverlay(client, { parent: document.querySelector("aside") as HTMLElement });

requestAnimationFrame(function frame(nowMs) {
  requestAnimationFrame(frame);
  world.update(nowMs);
  context.reset();
  for (const [id, dot] of world.entities) {
    context.fillStyle = id === world.selfId ? "royalblue" : "tomato";
    context.beginPath();
    context.arc(dot.x, dot.y, RADIUS, 0, 2 * Math.PI);
    context.fill();
  }
  document.title = `Score: ${world.self?.score ?? 0}`;
});
