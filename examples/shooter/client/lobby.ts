import { Refusal, type RoomInfo } from "tautline";
import type { Rooms } from "tautline/client";
import { QUICK_PLAY } from "../shared/rules.ts";
import type { Connection, GameClient } from "./connection.ts";
import { byId, onSubmit } from "./dom.ts";
import { setUpName } from "./name.ts";
import { clearAlerts, expireAlerts, showAlert, showStatus } from "./notices.ts";
import { isFull, RoomList } from "./room-list.ts";

/** The first screen. It works with no connection: a press waits for one. */
export class Lobby {
  readonly #connection: Connection;
  readonly #list = new RoomList((room) => this.#join(room));
  /** The room whose password was last asked for. */
  #asking: string | undefined;
  #leaving: Promise<void> | undefined;
  #presses = 0;

  constructor(connection: Connection) {
    this.#connection = connection;
    setUpName();
    const quickJoin = (rooms: Rooms): Promise<unknown> => rooms.quickJoin({ name: QUICK_PLAY });
    onSubmit("quick", () => this.#enter(quickJoin));
    onSubmit("offline", () => this.#enter(quickJoin, true));
    onSubmit("make", () => this.#make());

    // Takes over from the script in index.html, with any press that came before this one had loaded.
    document.onsubmit = null;
    showStatus("");
    const { pressed } = document.body.dataset;
    if (pressed) byId<HTMLFormElement>(pressed).requestSubmit();
  }

  list(rooms: RoomInfo[]): void {
    this.#list.show(rooms);
    const dialog = byId<HTMLDialogElement>("ask");
    const room = rooms.find(({ id }) => id === this.#asking);
    if (!dialog.open || (room && !isFull(room))) return;
    dialog.close();
    showAlert(room ? "That room is full" : "That room is no longer listed");
  }

  leave(client: GameClient): void {
    // It fails if the connection closes, which leaves the room too.
    this.#leaving = client.rooms.leave().catch(() => {});
    void this.#connection.setOffline(false);
  }

  #make(): void {
    const [name, password] = [byId("room-name").value, byId("room-password").value];
    const maxPlayers = byId("room-size").valueAsNumber;
    if (name.trim() === QUICK_PLAY) refuse("That name is kept for quick matches");
    else this.#enter((rooms) => rooms.create({ name, password, maxPlayers }));
  }

  async #join(room: RoomInfo): Promise<void> {
    if (isFull(room)) return refuse("That room is full");
    this.#asking = room.id;
    const password = room.locked ? await askPassword(room.name) : "";
    if (password !== undefined) await this.#enter((rooms) => rooms.join(room.id, { password }));
  }

  /** Of the presses that wait for a connection, only the last counts. */
  async #enter(how: (rooms: Rooms) => Promise<unknown>, offline = false): Promise<void> {
    const press = ++this.#presses;
    clearAlerts();
    byId("lobby").ariaBusy = "true";
    try {
      await this.#connection.setOffline(offline);
      await this.#connection.use(async (client) => {
        await this.#leaving;
        if (press !== this.#presses) return;
        // The last room's messages may still wait for a frame, and must not be taken for the next one's.
        client.dispatch();
        client.send("name", { text: byId("name").value });
        await how(client.rooms);
        expireAlerts();
        byId<HTMLFormElement>("make").reset();
      });
    } catch (error) {
      if (press !== this.#presses) return;
      showAlert(error instanceof Refusal ? error.message : "Could not join a game. Try again in a moment.");
    }
    if (press === this.#presses) byId("lobby").ariaBusy = "false";
  }
}

function refuse(why: string): void {
  clearAlerts();
  showAlert(why);
}

/** Undefined if the player cancels. */
function askPassword(roomName: string): Promise<string | undefined> {
  const dialog = byId<HTMLDialogElement>("ask");
  byId("ask-title").textContent = roomName;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      resolve(dialog.returnValue === "enter" ? byId("guess").value : undefined);
      byId("guess").value = "";
    };
  });
}
