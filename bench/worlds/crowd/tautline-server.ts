import { hostWorld, type SyncPeer, type SyncRoom } from "tautline/sync";
import { defineArena } from "../arena.ts";
import { RADIUS, TICKS_PER_SNAPSHOT } from "../rules.ts";
import type { CrowdServer, Plan, Send } from "./plan.ts";
import { type Script, stateOf } from "./script.ts";

export interface TautlineServer extends CrowdServer {
  /** Hands over a player's message, which holds its inputs and its acknowledgements. */
  receive(player: number, message: Uint8Array): void;
}

/** The script on `hostWorld`, in a room with no transport. */
export function serveTautline(script: Script, { rounded, staticPellets }: Plan, send: Send): TautlineServer {
  const peers = script.players.map((_, index): SyncPeer => ({ send: (_name, message) => send(index, message) }));
  let onMessage: (message: Uint8Array, peer: SyncPeer) => void;
  let onTick: (tick: number) => void;
  const room: SyncRoom<SyncPeer> = {
    peers: new Set(peers),
    handle(_name, handler) {
      onMessage = handler;
    },
    tick(_hertz, handler) {
      onTick = handler;
    },
    on() {},
  };
  const world = hostWorld(room, defineArena(rounded).sync, {
    ticksPerSnapshot: TICKS_PER_SNAPSHOT,
    interest: { position: (entity) => entity, radius: RADIUS },
    onTick() {
      for (const { scripted, id } of players) {
        const entity = world.entities.get(id);
        if (entity?.kind !== "player") continue;
        scripted.walker.pose(entity);
        entity.score = scripted.score;
      }
      for (const slot of script.replaced) {
        world.despawn(pellets[slot]);
        pellets[slot] = addPellet(slot);
      }
    },
  });
  const players = script.players.map((scripted, index) => ({
    scripted,
    id: world.spawn({ kind: "player", ...stateOf(scripted) }, peers[index]),
  }));
  const addPellet = (slot: number): number =>
    world.spawn({ kind: "pellet", ...script.pellets[slot] }, undefined, { static: staticPellets });
  const pellets = script.pellets.map((_, slot) => addPellet(slot));
  return { tick: () => onTick(script.tick), receive: (player, message) => onMessage(message, peers[player]) };
}
