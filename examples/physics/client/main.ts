import { connect } from "tautline/client";
import { joinWorld } from "tautline/sync";
import { setUpPanel, showsGhost } from "../../network-panel/client/panel.ts";
import { protocol, sync } from "../shared/rules.ts";
import { readControls } from "./controls.ts";
import { byId, show, showDriver, showScoreboard } from "./hud.ts";
import { Stage } from "./stage.ts";

function fail(error: Error): never {
  show("notice", `${error.message}. Reload to try again.`);
  throw error;
}

const client = await connect(location.origin, { protocol }).catch(fail);
export const view = joinWorld(client, sync, { input: readControls });
export type View = typeof view;
export const stage = await Stage.create(byId("field"), view).catch(fail);
view.on("shared", () => showScoreboard(view.shared));
setUpPanel(client, view);
await client.rooms.quickJoin().catch(fail);

let notice = "";
client.on("reconnecting", () => (notice = "Reconnecting…")).on("resumed", () => (notice = ""));
client.on("close", ({ message }) => (notice = `${message}. Reload to join again.`));

requestAnimationFrame(function frame(nowMs) {
  requestAnimationFrame(frame);
  view.update(nowMs);
  stage.draw(nowMs, showsGhost());
  showDriver(view, notice);
});

byId("menu").onsubmit = (event) => {
  event.preventDefault();
  client.request("play", { name: (byId("name") as HTMLInputElement).value }).then(
    () => (notice = ""),
    (error: Error) => (notice = error.message),
  );
};
