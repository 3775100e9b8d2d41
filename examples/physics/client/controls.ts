// Keyboard and touch, read as one message.

import type { Controls } from "../generated/physics.js";
import { FULL_LOCK } from "../shared/car.ts";
import { clamp } from "../shared/geometry.ts";
import { byId } from "./hud.ts";

const KEYS: Record<string, string> = {
  KeyW: "forward",
  ArrowUp: "forward",
  KeyS: "back",
  ArrowDown: "back",
  KeyA: "left",
  ArrowLeft: "left",
  KeyD: "right",
  ArrowRight: "right",
  ShiftLeft: "boost",
  ShiftRight: "boost",
  Space: "jump",
  KeyF: "fire",
};
/** How far the stick goes, in CSS pixels. */
const STICK_TRAVEL = 44;
/** A stick that is tilted by less than this share of its travel is at rest. */
const DEAD_ZONE = 0.25;

const held: Record<string, boolean> = {};
/** A tap can end between two ticks, so it is kept until it has been read. */
const tapped: Record<string, boolean> = {};
const tilt = { x: 0, y: 0 };
const controls: Partial<Controls> = {};

function press(action: string): void {
  held[action] = tapped[action] = true;
}

addEventListener("keydown", ({ code, target }) => {
  if (KEYS[code] && target !== byId("name")) press(KEYS[code]);
});
addEventListener("keyup", ({ code }) => {
  if (KEYS[code]) held[KEYS[code]] = false;
});
addEventListener("blur", () => {
  for (const action in held) held[action] = false;
});
// After a click the keys are the car's again, or Space would press the same button.
addEventListener("click", ({ detail }) => {
  if (detail > 0 && document.activeElement?.closest("#ghost, #actions")) (document.activeElement as HTMLElement).blur();
});

for (const button of byId("actions").querySelectorAll("button")) {
  button.onpointerdown = () => press(button.id);
  button.onpointerup = button.onpointerleave = () => (held[button.id] = false);
}
byId("driving").oncontextmenu = (event) => event.preventDefault();

const stick = byId("stick");
function tiltStick(x: number, y: number): void {
  const reach = Math.max(STICK_TRAVEL, Math.hypot(x, y));
  Object.assign(tilt, { x: x / reach, y: y / reach });
  (stick.firstElementChild as HTMLElement).style.translate = `${tilt.x * STICK_TRAVEL}px ${tilt.y * STICK_TRAVEL}px`;
}
// A finger's events keep going to the element where it came down.
stick.onpointerdown = stick.onpointermove = ({ offsetX, offsetY, buttons }) => {
  if (buttons) tiltStick(offsetX - stick.clientWidth / 2, offsetY - stick.clientHeight / 2);
};
stick.onpointerup = stick.onpointercancel = () => tiltStick(0, 0);

function take(action: string): number {
  const down = held[action] || tapped[action];
  tapped[action] = false;
  return down ? 1 : 0;
}

export function readControls(): Partial<Controls> {
  // The stick drives forwards unless it is pulled well back, so that a thumb can steer without slowing down.
  const pushed = tilt.y > 0.6 ? -1 : tilt.x ** 2 + tilt.y ** 2 > DEAD_ZONE ** 2 ? 1 : 0;
  controls.throttle = take("forward") - take("back") || pushed;
  controls.steer = Math.round(clamp(take("right") - take("left") + 1.3 * tilt.x * Math.abs(tilt.x), 1) * FULL_LOCK);
  controls.boost = take("boost") > 0;
  controls.jump = take("jump") > 0;
  controls.fire = take("fire") > 0;
  return controls;
}
