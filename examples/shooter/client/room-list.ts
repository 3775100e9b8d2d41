import type { RoomInfo } from "tautline";
import { byId, element } from "./dom.ts";

/** On a touch screen the click comes a moment after the finger lifts. */
const CLICK_MS = 150;

export function isFull(room: RoomInfo): boolean {
  return room.players >= room.maxPlayers;
}

/** The live list. A room keeps its row, and so the focus, and no row moves in the middle of a press. */
export class RoomList {
  readonly #onJoin: (room: RoomInfo) => void;
  /** By room id. */
  readonly #rows = new Map<string, HTMLElement>();
  #rooms: RoomInfo[] = [];
  #pressed = false;
  #release: ReturnType<typeof setTimeout> | undefined;

  constructor(onJoin: (room: RoomInfo) => void) {
    this.#onJoin = onJoin;
    byId("lobby").onpointerdown = () => {
      clearTimeout(this.#release);
      this.#pressed = true;
    };
    for (const type of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
      addEventListener(type, () => {
        clearTimeout(this.#release);
        this.#release = setTimeout(() => {
          this.#pressed = false;
          this.show(this.#rooms);
        }, CLICK_MS);
      });
    }
  }

  show(rooms: RoomInfo[]): void {
    this.#rooms = rooms;
    if (this.#pressed) return;
    for (const [id, row] of this.#rows) {
      if (rooms.some((room) => room.id === id)) continue;
      // Not to the next row, where Enter would join a room that the player never chose.
      if (row.contains(document.activeElement)) byId("rooms").focus();
      row.remove();
      this.#rows.delete(id);
    }
    for (const room of rooms) this.#update(this.#rows.get(room.id) ?? this.#add(room), room);
    byId("room-count").textContent = rooms.length > 0 ? String(rooms.length) : "";
  }

  #add({ id, name }: RoomInfo): HTMLElement {
    const row = byId("rooms").appendChild(element("li", element("b", name), element("span"), element("button")));
    this.#rows.set(id, row);
    return row;
  }

  #update(row: HTMLElement, room: RoomInfo): void {
    const [, seats, button] = row.children as HTMLCollectionOf<HTMLElement>;
    seats.textContent = `${room.locked ? "Locked · " : ""}${room.players}/${room.maxPlayers}`;
    button.textContent = isFull(room) ? "Full" : "Join";
    // Not `disabled`, which would drop the focus.
    button.ariaDisabled = String(isFull(room));
    button.onclick = () => this.#onJoin(room);
  }
}
