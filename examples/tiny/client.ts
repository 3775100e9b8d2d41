import { connect } from "tautline/client";
import { joinWorld } from "tautline/sync";
import { protocol, RADIUS, SIZE, sync } from "./game.ts";

const heading = document.querySelector("h1") as HTMLElement;
const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const context = canvas.getContext("2d") as CanvasRenderingContext2D;
canvas.width = canvas.height = SIZE;

const pointer = { x: SIZE / 2, y: SIZE / 2 };
const clicks: { x: number; y: number; zap: true }[] = [];
let flash = { x: 0, y: 0, alpha: 0 };

function point({ offsetX, offsetY }: PointerEvent): typeof pointer {
  const scale = SIZE / canvas.clientWidth;
  return Object.assign(pointer, { x: offsetX * scale, y: offsetY * scale });
}
canvas.onpointermove = point;
canvas.onpointerdown = (event) => clicks.push({ ...point(event), zap: true });

function showProblem({ message }: { message: string }): void {
  heading.textContent = `${message}. Reload to try again.`;
}

const client = await connect(location.origin, { protocol }).catch((error: Error) => {
  showProblem(error);
  throw error;
});
client.on("close", showProblem);
export const view = joinWorld(client, sync, {
  input: () => clicks.shift() ?? pointer,
  onEffect: ({ x, y }) => (flash = { x, y, alpha: 0.6 }),
});
await client.rooms.quickJoin();

function drawDisc({ x, y }: typeof pointer, color: string): void {
  context.fillStyle = color;
  context.beginPath();
  context.arc(x, y, RADIUS, 0, 2 * Math.PI);
  context.fill();
}

requestAnimationFrame(function frame(nowMs) {
  if (client.state === "closed") return;
  requestAnimationFrame(frame);
  view.update(nowMs);
  context.clearRect(0, 0, SIZE, SIZE);
  for (const [id, dot] of view.entities) drawDisc(dot, id === view.selfId ? "dodgerblue" : dot.bot ? "gold" : "tomato");
  drawDisc(flash, `rgb(255 255 255 / ${flash.alpha})`);
  flash.alpha *= 0.85;
  if (view.self) heading.textContent = `Score: ${view.self.score}`;
});
