import { type Client, connect } from "tautline/client";
import { joinWorld } from "tautline/sync";
import { type Protocol, protocol } from "../shared/protocol.ts";
import { sync, trace } from "../shared/rules.ts";
import { readControls } from "./controls.ts";
import { byId } from "./dom.ts";
import { showHit, showShot } from "./effects.ts";
import { names, setUpHud, showHealth } from "./hud.ts";
import { setUpLobby } from "./lobby.ts";
import { setUpPanel, showsGhost } from "./panel.ts";
import { drawBackdrop, drawMatch } from "./render.ts";
import { play } from "./sound.ts";

function banner(text: string): void {
  byId("banner").textContent = text;
}

function start(client: Client<Protocol>): void {
  const world = joinWorld(client, sync, {
    input: readControls,
    // The player's own shots show at once. Whether they hurt is for the server to say.
    onEffect(_shot, self) {
      showShot(self, trace(world.selfId as number, self, world.entities));
      play("shot");
    },
  });

  client.handle("shot", (shot) => {
    const shooter = world.entities.get(shot.shooter);
    const mine = shot.shooter === world.selfId;
    if (shooter && !(mine && world.prediction)) {
      showShot(shooter, shot);
      play(mine ? "shot" : "distant");
    }
    if (shot.victim) showHit(shot.victim, world.entities.get(shot.victim) ?? shot, mine, shot.victim === world.selfId);
  });

  requestAnimationFrame(function frame(nowMs) {
    requestAnimationFrame(frame);
    world.update(nowMs);
    const { self, selfId } = world;
    if (!self) return;
    drawMatch(self, world.entities, names, showsGhost() ? world.latest.get(selfId as number) : undefined, nowMs);
    showHealth(self.health);
  });

  setUpHud(client, world);
  setUpPanel(client, world);
  client.on("room", (room) => {
    byId("lobby").hidden = room !== undefined;
    byId("match").hidden = room === undefined;
    drawBackdrop();
  });
  client.on("reconnecting", () => banner("Reconnecting…"));
  client.on("resumed", () => banner(""));
  client.on("close", (reason) => banner(`Disconnected: ${reason.message}. Reload to play again.`));
}

const connecting = connect(location.origin, { protocol });
connecting.then(start, (error) => banner(`Could not connect: ${error.message}`));
setUpLobby(connecting);
addEventListener("resize", drawBackdrop);
drawBackdrop();
