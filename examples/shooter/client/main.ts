import type { JoinedRoom } from "tautline/client";
import { type ClientWorld, joinWorld } from "tautline/sync";
import type { Controls, Scores, Soldier } from "../generated/shooter.js";
import { setUpPanel, showsGhost } from "../panel/panel.ts";
import { sync, trace } from "../shared/rules.ts";
import { clearChat, setUpChat } from "./chat.ts";
import { Connection, type GameClient } from "./connection.ts";
import { readControls, releaseControls } from "./controls.ts";
import { byId } from "./dom.ts";
import { clearEffects, showHit, showShot } from "./effects.ts";
import { clearHud, names, setUpHud, showHealth } from "./hud.ts";
import { offerInvite } from "./invite.ts";
import { Lobby } from "./lobby.ts";
import { expireAlerts } from "./notices.ts";
import { drawBackdrop, drawMatch } from "./render.ts";
import { play } from "./sound.ts";

export type World = ClientWorld<Soldier, Controls, "shot" | undefined, Scores>;

/** Shows the match in a room, or the lobby. Nothing of the room before is left. */
function show(room: JoinedRoom | undefined, offline = false): void {
  byId("lobby").hidden = room !== undefined;
  byId("match").hidden = room === undefined;
  byId("room-title").textContent = room?.name ?? "";
  offerInvite(offline ? undefined : room);
  clearHud();
  clearChat();
  clearEffects();
  releaseControls();
  drawBackdrop();
}

function start(client: GameClient, closed: AbortSignal, offline: boolean): void {
  const world: World = joinWorld(client, sync, {
    input() {
      const controls = readControls();
      return world.shared.pauseSeconds > 0 ? { aim: controls.aim } : controls;
    },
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
    if (closed.aborted) return;
    requestAnimationFrame(frame);
    world.update(nowMs);
    const { self, selfId } = world;
    if (!self || byId("match").hidden) return;
    drawMatch(self, world.entities, names, showsGhost() ? world.latest.get(selfId as number) : undefined, nowMs);
    showHealth(self.health);
  });

  setUpHud(client, world);
  setUpChat(client, closed);
  setUpPanel(client, world, { closed, offline });
  client.rooms.watch((rooms) => lobby.list(rooms));
  // After a reload the client is in its room already. That `room` event may follow the first scores, and must not clear them.
  const held = client.room;
  client.on("room", (room) => {
    if (!held || room !== held) show(room, offline);
  });
  client.on("close", () => {
    show(undefined);
    lobby.list([]);
  });
  // The lobby shows at once, though the server may hear of it only after an outage.
  byId("leave").onclick = () => {
    lobby.leave(client);
    show(undefined);
  };
  if (held) {
    show(held);
    expireAlerts();
  }
  if (!offline) lobby.followInvite();
}

const lobby = new Lobby(new Connection(start));
addEventListener("resize", drawBackdrop);
drawBackdrop();
