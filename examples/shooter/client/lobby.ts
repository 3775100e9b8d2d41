import type { RoomInfo } from "tautline";
import type { Client, Rooms } from "tautline/client";
import type { Protocol } from "../shared/protocol.ts";
import { QUICK_PLAY } from "../shared/rules.ts";
import { byId, element, onSubmit } from "./dom.ts";

const CALL_SIGNS = ["Falcon", "Viper", "Comet", "Lynx", "Nova", "Raven", "Ember", "Orca"];

/** The first screen. It works before the connection is up: a click waits for it. */
export function setUpLobby(connecting: Promise<Client<Protocol>>): void {
  const pick = (count: number): number => Math.floor(Math.random() * count);
  byId("name").value ||= `${CALL_SIGNS[pick(CALL_SIGNS.length)]}${10 + pick(90)}`;

  async function enter(how: (rooms: Rooms) => Promise<unknown>): Promise<void> {
    byId("refusal").textContent = "";
    try {
      const client = await connecting;
      client.send("name", { text: byId("name").value });
      await how(client.rooms);
    } catch (error) {
      byId("refusal").textContent = (error as Error).message;
    }
  }

  async function join({ id, locked }: RoomInfo): Promise<void> {
    const password = locked ? await askPassword() : "";
    if (password !== undefined) await enter((rooms) => rooms.join(id, { password }));
  }

  function row(room: RoomInfo): HTMLElement {
    const button = element("button", "Join");
    button.onclick = () => join(room);
    const seats = `${room.locked ? "Locked · " : ""}${room.players}/${room.maxPlayers}`;
    return element("li", element("b", room.name), seats, button);
  }

  onSubmit("quick", () => enter((rooms) => rooms.quickJoin({ name: QUICK_PLAY })));
  onSubmit("make", () => {
    const [name, password] = [byId("room-name").value, byId("room-password").value];
    if (name.trim() === QUICK_PLAY) byId("refusal").textContent = "That name is kept for quick matches";
    else enter((rooms) => rooms.create({ name, password, maxPlayers: byId("room-size").valueAsNumber }));
  });
  connecting.then(
    (client) => client.rooms.watch((rooms) => byId("rooms").replaceChildren(...rooms.map(row))),
    () => {}, // The banner says why.
  );
}

/** Undefined if the player cancels. */
function askPassword(): Promise<string | undefined> {
  const dialog = byId<HTMLDialogElement>("ask");
  byId("guess").value = dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "enter" ? byId("guess").value : undefined);
  });
}
