import type { Score } from "../generated/shooter.js";
import { byId, element, nameTag } from "./dom.ts";

/** The end of a round. `ranked` begins with the winner. */
export function showStandings(ranked: Score[], pauseSeconds: number, selfPeerId: string): void {
  const place = (score: Score): HTMLElement => {
    const item = element("li", nameTag(score), " ", element("span", `${score.kills} / ${score.deaths}`));
    item.classList.toggle("self", score.peerId === selfPeerId);
    return item;
  };
  byId("winner").replaceChildren(nameTag(ranked[0]), " wins the round");
  byId("places").replaceChildren(...ranked.map(place));
  byId("countdown").textContent = `Next round in ${pauseSeconds}`;
}
