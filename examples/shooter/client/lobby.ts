import { Refusal, type RoomInfo } from "tautline";
import type { Rooms } from "tautline/client";
import { QUICK_PLAY } from "../shared/rules.ts";
import type { Connection, GameClient } from "./connection.ts";
import { byId, onSubmit } from "./dom.ts";
import { codeIn, forgetInvite } from "./invite.ts";
import { setUpName } from "./name.ts";
import { clearAlerts, expireAlerts, showAlert, showStatus } from "./notices.ts";
import { isFull, RoomList } from "./room-list.ts";

type Entry = (rooms: Rooms) => Promise<unknown>;

const NO_SUCH_CODE = "No room has that invite code. It may be mistyped, or the match may be over.";
const NO_CONNECTION = new Refusal("unreachable", "Could not join a game. Try again in a moment.");

/** The first screen. It works with no connection: a press waits for one. */
export class Lobby {
  readonly #connection: Connection;
  readonly #list = new RoomList((room) => this.#join(room));
  /** The listed room whose password was last asked for. Undefined if it was asked for by a code. */
  #asking: string | undefined;
  #leaving: Promise<void> | undefined;
  #presses = 0;
  /** The code in the link that opened this page, until it has been tried or the player has chosen something else. */
  #invite = codeIn(location.href);

  constructor(connection: Connection) {
    this.#connection = connection;
    setUpName();
    const quickJoin: Entry = (rooms) => rooms.quickJoin({ name: QUICK_PLAY });
    onSubmit("quick", () => this.#enter(quickJoin));
    onSubmit("offline", () => this.#enter(quickJoin, true));
    onSubmit("make", () => this.#make());
    onSubmit("by-code", () => this.#joinByCode(codeIn(byId("code").value) ?? byId("code").value));

    // Takes over from the script in index.html, with any press that came before this one had loaded.
    document.onsubmit = null;
    showStatus("");
    const { pressed } = document.body.dataset;
    if (pressed) byId<HTMLFormElement>(pressed).requestSubmit();
  }

  /** Call when the server has been reached, so that a link outlasts any wait for that. */
  followInvite(): void {
    if (this.#invite === undefined) return;
    byId("code").value = this.#invite;
    void this.#joinByCode(this.#invite);
  }

  list(rooms: RoomInfo[]): void {
    this.#list.show(rooms);
    const dialog = byId<HTMLDialogElement>("ask");
    const room = rooms.find(({ id }) => id === this.#asking);
    if (!dialog.open || !this.#asking || (room && !isFull(room))) return;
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
    const listed = !byId("room-unlisted").checked;
    if (name.trim() === QUICK_PLAY) refuse("That name is kept for quick matches");
    else this.#enter((rooms) => rooms.create({ name, password, maxPlayers, listed }));
  }

  async #join(room: RoomInfo): Promise<void> {
    if (isFull(room)) return refuse("That room is full");
    this.#asking = room.id;
    const password = room.locked ? await askPassword(room.name) : "";
    if (password !== undefined) await this.#enter((rooms) => rooms.join(room.id, { password }));
  }

  /** A code does not say whether its room is locked, so the first try has no password. */
  async #joinByCode(code: string, password?: string): Promise<void> {
    const refusal = await this.#attempt((rooms) => rooms.joinByCode(code, { password }));
    if (refusal?.code === "wrong-password") {
      this.#asking = undefined;
      const guess = await askPassword("Locked room", password === undefined ? "" : refusal.message);
      if (guess !== undefined) return this.#joinByCode(code, guess);
    } else if (refusal) showAlert(refusal.code === "room-not-found" ? NO_SUCH_CODE : refusal.message);
    // A link may be opened in a tab that has a seat elsewhere. If it is refused, that match goes on.
    if (!byId("match").hidden) expireAlerts();
    forgetInvite();
  }

  async #enter(how: Entry, offline = false): Promise<void> {
    forgetInvite();
    const refusal = await this.#attempt(how, offline);
    if (refusal) showAlert(refusal.message);
  }

  /** Resolves to why it failed, if it did. Of the presses that wait for a connection, only the last counts. */
  async #attempt(how: Entry, offline = false): Promise<Refusal | undefined> {
    const press = ++this.#presses;
    let refusal: Refusal | undefined;
    this.#invite = undefined;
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
        for (const id of ["make", "by-code"]) byId<HTMLFormElement>(id).reset();
      });
    } catch (error) {
      refusal = error instanceof Refusal ? error : NO_CONNECTION;
    }
    if (press !== this.#presses) return undefined;
    byId("lobby").ariaBusy = "false";
    return refusal;
  }
}

function refuse(why: string): void {
  clearAlerts();
  showAlert(why);
}

/** Undefined if the player cancels. */
function askPassword(roomName: string, problem = ""): Promise<string | undefined> {
  const dialog = byId<HTMLDialogElement>("ask");
  byId("ask-title").textContent = roomName;
  byId("ask-problem").textContent = problem;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      resolve(dialog.returnValue === "enter" ? byId("guess").value : undefined);
      byId("guess").value = "";
    };
  });
}
