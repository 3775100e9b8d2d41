// The page around the canvas. Names are players' text, so they only ever go into `textContent`.

import type { View } from "./main.ts";

export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const text = (tag: string, textContent: string) => Object.assign(document.createElement(tag), { textContent });

export function show(id: string, value: string | number): void {
  if (byId(id).textContent !== String(value)) byId(id).textContent = String(value);
}

export function showLeaders(view: View): void {
  const rows = view.shared.leaders.map(({ id, name, mass }) => {
    const row = document.createElement("li");
    row.classList.toggle("focus", id === (view.selfId ?? view.personal.watching));
    row.append(text("span", name ?? ""), text("b", String(mass)));
    return row;
  });
  byId("leaders").replaceChildren(...rows);
}

/** Cheap enough for every frame. `notice` takes the place of the round's result. */
export function showHud({ self, entities, shared, personal }: View, notice: string): void {
  const watched = entities.get(personal.watching);
  show("timer", `${Math.floor(shared.secondsLeft / 60)}:${String(shared.secondsLeft % 60).padStart(2, "0")}`);
  if (self?.kind === "player") show("standing", `Mass ${self.mass} · #${personal.rank}`);
  else show("standing", watched?.kind === "player" ? `Watching ${watched.name}` : "");
  show("banner", notice || (shared.winner && `${shared.winner} wins the round`));
  show("headline", personal.killer ? `${personal.killer} got you` : "Gulp");
  show("ammo", personal.ammo);
  show("boosts", personal.boosts);
  byId("menu").hidden = Boolean(self) || !(personal.killer || notice);
  byId("inventory").hidden = !self;
}
