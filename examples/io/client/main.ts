import * as Phaser from "phaser";
import { connect } from "tautline/client";
import { joinWorld } from "tautline/sync";
import { protocol, sync } from "../shared/rules.ts";
import { readControls } from "./controls.ts";
import { byId, show, showHud, showLeaders } from "./hud.ts";
import { ArenaScene } from "./scene.ts";

function fail(error: Error): never {
  show("banner", `${error.message}. Reload to try again.`);
  throw error;
}

const client = await connect(location.origin, { protocol }).catch(fail);
export const view = joinWorld(client, sync, { input: readControls });
export type View = typeof view;
export type Entity = NonNullable<View["self"]>;
view.on("shared", () => showLeaders(view));
await client.rooms.quickJoin().catch(fail);

let notice = "";
client.on("reconnecting", () => (notice = "Reconnecting…")).on("resumed", () => (notice = ""));
client.on("close", ({ message }) => (notice = `${message}. Reload to join again.`));

export const scene = new ArenaScene(view);
const game = new Phaser.Game({
  parent: "field",
  backgroundColor: "#11162a",
  scene,
  audio: { noAudio: true },
  // controls.ts reads the devices.
  input: { keyboard: false, mouse: false, touch: false },
  // Sprites have smooth edges of their own, so multisampling would only cost time.
  render: { antialiasGL: false },
});
game.events.on("poststep", () => showHud(view, notice));
// The canvas gets the screen's own pixels, up to two for each CSS pixel, and the style sheet stretches it.
const density = Math.min(2, devicePixelRatio);
const fit = () => game.scale.resize(innerWidth * density, innerHeight * density);
game.events.once("ready", fit);
addEventListener("resize", fit);

const nameField = byId("name") as HTMLInputElement;
function play(): void {
  client.request("play", { name: nameField.value }).then(
    () => (notice = ""),
    (error: Error) => (notice = error.message),
  );
}
nameField.onchange = () => {
  nameField.blur();
  if (view.self) play();
};
byId("again").onclick = play;
play();

if (location.search.includes("overlay")) {
  const { showOverlay } = await import("tautline/overlay");
  showOverlay(client, { world: view, parent: document.querySelector("aside") as HTMLElement });
}
