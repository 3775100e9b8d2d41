// Mouse, keyboard and touch, read as one message.

import type { Controls } from "../generated/io.js";

/** A pointer this near to its origin, in CSS pixels, means "stand still". */
const DEAD_ZONE = 12;
const field = document.querySelector("#field") as HTMLElement;
const stick = document.querySelector("#stick") as HTMLElement;
const held = new Set<string>();
/** A tap can end between two ticks, so it is kept until it has been read. */
const tapped = new Set<string>();
let heading = { x: 0, y: 0 };
let thumb: PointerEvent | undefined;

function press(name: string): void {
  held.add(name);
  tapped.add(name);
}

addEventListener("keydown", ({ code, target }) => target instanceof HTMLInputElement || press(code));
addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("blur", () => held.clear());
addEventListener("contextmenu", (event) => event.target instanceof HTMLInputElement || event.preventDefault());

// A mouse steers from the middle of the screen, and a thumb from where it came down.
field.onpointermove = ({ pointerType, pointerId, x, y }) => {
  if (pointerType !== "mouse" && pointerId !== thumb?.pointerId) return;
  const origin = thumb ?? { x: innerWidth / 2, y: innerHeight / 2 };
  heading = Math.hypot(x - origin.x, y - origin.y) < DEAD_ZONE ? { x: 0, y: 0 } : { x: x - origin.x, y: y - origin.y };
  stick.style.rotate = `${Math.atan2(heading.y, heading.x)}rad`;
};
field.onpointerdown = (event) => {
  if (event.pointerType === "mouse") return;
  // Or a tap would be followed by mouse events, and shoot.
  event.preventDefault();
  thumb ??= event;
  stick.style.cssText = `display: block; left: ${thumb.x}px; top: ${thumb.y}px`;
};
window.onpointerup = window.onpointercancel = ({ pointerId }) => {
  if (pointerId === thumb?.pointerId) [thumb, heading, stick.style.cssText] = [undefined, { x: 0, y: 0 }, ""];
};
// Pointer events do not tell of a second mouse button while the first is held.
field.onmousedown = ({ button }) => press(`Mouse${button}`);
addEventListener("mouseup", ({ button }) => held.delete(`Mouse${button}`));
for (const button of document.querySelectorAll<HTMLElement>("#inventory button")) {
  button.onpointerdown = () => press(button.id);
  button.onpointerup = button.onpointerleave = () => held.delete(button.id);
}

export function readControls(): Partial<Controls> {
  const down = (...names: string[]): number => Number(names.some((name) => held.has(name) || tapped.has(name)));
  const x = down("KeyD", "ArrowRight") - down("KeyA", "ArrowLeft");
  const y = down("KeyS", "ArrowDown") - down("KeyW", "ArrowUp");
  // Keys take over until the pointer moves again.
  if (x || y) heading = { x: 0, y: 0 };
  const shoot = down("shoot", "Mouse0", "Space") > 0;
  const boost = down("boost", "Mouse2", "ShiftLeft", "ShiftRight") > 0;
  tapped.clear();
  return { x: x || Math.round(heading.x), y: y || Math.round(heading.y), shoot, boost };
}
