import { connect } from "tautline/client";
import { joinWorld } from "tautline/sync";
import { protocol, sync } from "../shared/rules.ts";
import { readControls } from "./controls.ts";
import { byId, show, showDriver, showScoreboard } from "./hud.ts";
import { Stage } from "./stage.ts";

function fail(error: Error): never {
  show("notice", `${error.message}. Reload to try again.`);
  throw error;
}

export const client = await connect(location.origin, { protocol }).catch(fail);
export const view = joinWorld(client, sync, { input: readControls });
export type View = typeof view;
export const stage = await Stage.create(byId("field"), view).catch(fail);
view.on("shared", () => showScoreboard(view.shared));
await client.rooms.quickJoin().catch(fail);

let notice = "";
client.on("reconnecting", () => (notice = "Reconnecting…")).on("resumed", () => (notice = ""));
client.on("close", ({ message }) => (notice = `${message}. Reload to join again.`));

const [nameField, ghostSwitch] = ["name", "ghost"].map(byId) as HTMLInputElement[];

requestAnimationFrame(function frame(nowMs) {
  requestAnimationFrame(frame);
  view.update(nowMs);
  stage.draw(nowMs, ghostSwitch.checked);
  showDriver(view, notice);
});

function play(): void {
  client.request("play", { name: nameField.value }).then(
    () => (notice = ""),
    (error: Error) => (notice = error.message),
  );
}
nameField.onchange = () => {
  nameField.blur();
  play();
};
play();
