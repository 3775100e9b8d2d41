import { Encoder, type Schema, StateView } from "@colyseus/schema";
import { TICKS_PER_SNAPSHOT } from "../rules.ts";
import { defineState } from "./colyseus-state.ts";
import { Grid } from "./grid.ts";
import type { CrowdServer, Plan, Send } from "./plan.ts";
import { type Script, stateOf } from "./script.ts";

// Many times the largest message, so that the encoder never has to start again.
Encoder.BUFFER_SIZE = 64 * 1024;

/** The script on `@colyseus/schema`: one shared encode, then one for each player's `StateView`. */
export function serveColyseus(script: Script, { rounded }: Plan, send: Send): CrowdServer {
  const { Player, Pellet, State } = defineState(script.extent, rounded);
  const state = new State();
  const encoder = new Encoder(state);
  const grid = new Grid<Schema>(script.extent);
  let keys = 0;
  // A key travels with every entity that comes into view, so it is as short as it can be.
  const nextKey = (): string => (keys++).toString(36);

  const players = script.players.map((scripted) => {
    const entity = new Player(stateOf(scripted));
    state.players.set(nextKey(), entity);
    return { scripted, entity, at: grid.add(entity, scripted.walker), seen: [], view: new StateView() };
  });
  const addPellet = (slot: number) => {
    const [key, entity] = [nextKey(), new Pellet(script.pellets[slot])];
    state.pellets.set(key, entity);
    return { key, marker: grid.add(entity, script.pellets[slot]) };
  };
  const pellets = script.pellets.map((_, slot) => addPellet(slot));

  /** Each view's message is a copy, so the next view can use the same part of the buffer. */
  const sendEach = (shared: "encode" | "encodeAll", own: "encodeView" | "encodeAllView"): void => {
    const cursor = { offset: 0 };
    encoder[shared](cursor);
    const sharedOffset = cursor.offset;
    for (let index = 0; index < players.length; index++) {
      cursor.offset = sharedOffset;
      send(index, encoder[own](players[index].view, sharedOffset, cursor));
    }
    encoder.discardChanges();
  };
  sendEach("encodeAll", "encodeAllView");

  return {
    tick() {
      for (const { scripted, entity } of players) {
        entity.x = scripted.walker.x;
        entity.y = scripted.walker.y;
        entity.angle = scripted.walker.angle;
        entity.score = scripted.score;
      }
      for (const slot of script.replaced) {
        state.pellets.delete(pellets[slot].key);
        grid.remove(pellets[slot].marker);
        pellets[slot] = addPellet(slot);
      }
      if (script.tick % TICKS_PER_SNAPSHOT !== 0) return;
      for (const { at, scripted } of players) grid.move(at, scripted.walker);
      for (const player of players) grid.refresh(player);
      sendEach("encode", "encodeView");
    },
  };
}
