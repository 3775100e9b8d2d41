import type { Controls } from "../generated/shooter.js";
import { FULL_TILT, toAim } from "../shared/rules.ts";
import { byId } from "./dom.ts";

/** A stick is at full tilt this far from its middle, and the aiming one fires from half of it. */
const STICK_REACH_PX = 44;

const keys = new Set<string>();
const tilt = { x: 0, y: 0 };
let aim = 0;
let held = false;
/** A click that begins and ends between two ticks still fires. */
let clicked = false;

/** This tick's keyboard, mouse and touch. */
export function readControls(): Controls {
  const down = (...codes: string[]): number => Number(codes.some((code) => keys.has(code)));
  const fire = held || clicked;
  clicked = false;
  return {
    right: Math.round(FULL_TILT * (tilt.x + down("KeyD", "ArrowRight") - down("KeyA", "ArrowLeft"))),
    down: Math.round(FULL_TILT * (tilt.y + down("KeyS", "ArrowDown") - down("KeyW", "ArrowUp"))),
    aim,
    fire,
  };
}

/** Lets go of every key, button and stick, whose release the page may never hear of. */
export function releaseControls(): void {
  keys.clear();
  tilt.x = tilt.y = 0;
  held = clicked = false;
  for (const knob of document.querySelectorAll<HTMLElement>(".stick i")) knob.style.translate = "";
}

addEventListener("keydown", (event) => {
  const target = event.target as Element;
  const arrow = event.code.startsWith("Arrow");
  // In the panel the arrows work the sliders, while WASD still move the soldier.
  if (byId("match").hidden || target.closest(arrow ? "#line, dialog, #panel" : "#line, dialog")) return;
  keys.add(event.code);
  if (arrow) event.preventDefault();
});
addEventListener("keyup", (event) => keys.delete(event.code));
addEventListener("blur", releaseControls);
// A click on the menu leaves the keys to the game. Otherwise Enter would press that button again, and not open the chat.
byId("menu").onmousedown = (event) => {
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
};

// The camera keeps the player in the middle of the window.
function point(event: PointerEvent): void {
  if (event.pointerType === "touch") return;
  aim = toAim(Math.atan2(event.clientY - innerHeight / 2, event.clientX - innerWidth / 2));
  held = (event.buttons & 1) === 1 && event.target === byId("arena");
  clicked ||= held && event.type === "pointerdown";
}
for (const type of ["pointerdown", "pointermove", "pointerup"] as const) addEventListener(type, point);
byId("arena").oncontextmenu = (event) => event.preventDefault();

/** Reports a thumb's place on a stick, within a circle of radius 1. */
function watchStick(id: string, moved: (x: number, y: number) => void): void {
  const stick = byId(id);
  const set = (dx: number, dy: number): void => {
    const reach = Math.max(STICK_REACH_PX, Math.hypot(dx, dy));
    const knob = stick.firstElementChild as HTMLElement;
    knob.style.translate = `${(dx / reach) * STICK_REACH_PX}px ${(dy / reach) * STICK_REACH_PX}px`;
    moved(dx / reach, dy / reach);
  };
  stick.onpointerdown = stick.onpointermove = (event) => {
    const { x, y, width, height } = stick.getBoundingClientRect();
    if (event.buttons) set(event.clientX - x - width / 2, event.clientY - y - height / 2);
  };
  stick.onpointerup = stick.onpointercancel = () => set(0, 0);
}

watchStick("move-stick", (x, y) => Object.assign(tilt, { x, y }));
watchStick("aim-stick", (x, y) => {
  if (x || y) aim = toAim(Math.atan2(y, x));
  held = Math.hypot(x, y) > 0.5;
});
