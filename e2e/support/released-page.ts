// The script of a page. It is bundled with a release in place of `tautline`.

import * as core from "tautline";
import { connect } from "tautline/client";
import * as sync from "tautline/sync";
import { defineGame, type Player, play, type Variant } from "../../scripts/compatibility/world-game.ts";

async function enter(url: string, transport: core.Transport, variant: Variant, roomId: string): Promise<Player> {
  const { protocol } = defineGame({ core, sync }, variant);
  const client = await connect(url, { protocol, transports: [transport], timeoutMs: 30_000 });
  const player = play({ core, sync }, variant, client);
  requestAnimationFrame(function frame(nowMs) {
    player.frame(nowMs);
    requestAnimationFrame(frame);
  });
  await client.rooms.join(roomId);
  return player;
}

declare global {
  interface Window {
    enterWorld: typeof enter;
  }
}

window.enterWorld = enter;
