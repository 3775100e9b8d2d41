import type { Score } from "../generated/shooter.js";
import { byId, element, nameTag } from "./dom.ts";

let countdown: ReturnType<typeof setInterval> | undefined;

export function isBetweenRounds(): boolean {
  return !byId("standings").hidden;
}

/** The end of a round. `ranked` begins with the winner. */
export function showStandings(ranked: Score[], nextRoundMs: number, selfPeerId: string): void {
  const place = (score: Score): HTMLElement => {
    const item = element("li", nameTag(score), " ", element("span", `${score.kills} / ${score.deaths}`));
    item.classList.toggle("self", score.peerId === selfPeerId);
    return item;
  };
  byId("winner").replaceChildren(nameTag(ranked[0]), " wins the round");
  byId("places").replaceChildren(...ranked.map(place));

  const endMs = performance.now() + nextRoundMs;
  const count = (): void => {
    byId("countdown").textContent = `Next round in ${Math.max(1, Math.round((endMs - performance.now()) / 1000))}`;
  };
  clearInterval(countdown);
  countdown = setInterval(count, 1000);
  count();
  byId("standings").hidden = false;
}

export function hideStandings(): void {
  clearInterval(countdown);
  byId("standings").hidden = true;
}
