import type { Score } from "../generated/shooter.js";
import { FULL_HEALTH, KILLS_TO_WIN } from "../shared/rules.ts";
import type { GameClient } from "./connection.ts";
import { byId, colour, element, nameTag, showAndFade } from "./dom.ts";
import { showBurst } from "./effects.ts";
import type { World } from "./main.ts";
import { play } from "./sound.ts";
import { showStandings } from "./standings.ts";

const FEED_LINES = 4;
const FEED_MS = 8000;
const HEADLINE_MS = 2500;
const LOW_HEALTH = 35;

/** By soldier id. */
export const names = new Map<number, string>();

/** The scoreboard, the kill feed and the headline. */
export function setUpHud(client: GameClient, world: World): void {
  byId("goal").textContent = `First to ${KILLS_TO_WIN}`;

  world.on("shared", () => {
    const { standings, pauseSeconds } = world.shared;
    const rows = rank(world.shared.rows as Score[]);
    names.clear();
    for (const { id, name, away } of rows) names.set(id, away ? `${name} (away)` : name);
    byId("scores").replaceChildren(...rows.map((score) => scoreRow(score, score.peerId === client.id)));
    if (standings.length > 0) showStandings(rank(standings as Score[]), pauseSeconds, client.id);
    byId("standings").hidden = standings.length === 0;
    if (rows.length === 1 && standings.length === 0) headline("Waiting for others to join");
  });

  client.handle("kill", (kill) => {
    const [killer, victim] = [kill.killer as Score, kill.victim as Score];
    const body = world.entities.get(victim.id);
    if (body) showBurst(body, colour(body.hue), 40);
    showAndFade(byId("feed"), element("p", nameTag(killer), " shot ", nameTag(victim)), FEED_LINES, FEED_MS);
    if (killer.id === world.selfId) {
      headline("You got ", nameTag(victim));
      play("kill");
    } else if (victim.id === world.selfId) headline(nameTag(killer), " got you");
  });
}

export function clearHud(): void {
  for (const id of ["scores", "feed", "headline"]) byId(id).replaceChildren();
  names.clear();
  byId("standings").hidden = true;
  showHealth(FULL_HEALTH);
}

export function showHealth(health: number): void {
  const bar = byId<HTMLProgressElement>("health-bar");
  if (byId("health-number").textContent === String(health)) return;
  byId("health-number").textContent = String(health);
  bar.value = health;
  bar.classList.toggle("low", health < LOW_HEALTH);
}

function rank(scores: Score[]): Score[] {
  return [...scores].sort((a, b) => b.kills - a.kills || a.deaths - b.deaths);
}

function scoreRow(score: Score, isSelf: boolean): HTMLElement {
  const name = element("td", nameTag(score), score.peerId ? "" : element("small", "bot"));
  // In front, where a long name cannot push it out of the cell.
  if (score.away) name.prepend(element("small", "away"));
  const row = element("tr", name, element("td", String(score.kills)), element("td", String(score.deaths)));
  row.classList.toggle("self", isSelf);
  return row;
}

function headline(...parts: (Node | string)[]): void {
  showAndFade(byId("headline"), element("p", ...parts), 1, HEADLINE_MS);
}
