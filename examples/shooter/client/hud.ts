import type { Client } from "tautline/client";
import type { Score, Soldier } from "../generated/shooter.js";
import type { Protocol } from "../shared/protocol.ts";
import { KILLS_TO_WIN } from "../shared/rules.ts";
import { byId, colour, element, onSubmit } from "./dom.ts";
import { showBurst } from "./effects.ts";
import { play } from "./sound.ts";

const MAX_LOG_LINES = 6;
const LOW_HEALTH = 35;

/** By soldier id. */
export const names = new Map<number, string>();

interface World {
  readonly selfId: number | undefined;
  readonly entities: ReadonlyMap<number, Soldier>;
}

/** The scoreboard, the kill feed and the chat. */
export function setUpHud(client: Client<Protocol>, world: World): void {
  byId("goal").textContent = `First to ${KILLS_TO_WIN}`;
  // With no connection, the way back to the lobby is a new page.
  byId("leave").onclick = () => client.rooms.leave().catch(() => location.reload());
  client.on("room", () => {
    for (const id of ["scores", "feed", "chat"]) byId(id).replaceChildren();
  });

  client.handle("scores", (scores) => {
    const rows = (scores.rows as Score[]).sort((a, b) => b.kills - a.kills || a.deaths - b.deaths);
    names.clear();
    for (const { id, name } of rows) names.set(id, name);
    byId("scores").replaceChildren(...rows.map((score) => scoreRow(score, score.peerId === client.id)));
    if (rows.length === 1) headline("Waiting for others to join");
  });

  client.handle("kill", (kill) => {
    const [killer, victim] = [kill.killer as Score, kill.victim as Score];
    const body = world.entities.get(victim.id);
    if (body) showBurst(body, colour(body.hue), 40);
    log("feed", nameTag(killer), " shot ", nameTag(victim));
    if (kill.wins) headline(nameTag(killer), " wins the round");
    else if (killer.id === world.selfId) headline("You got ", nameTag(victim));
    else if (victim.id === world.selfId) headline(nameTag(killer), " got you");
    if (killer.id === world.selfId) play("kill");
  });

  client.handle("chat", ({ from, text }) => log("chat", ...(from ? [nameTag(from as Score), ": "] : []), text));
  const line = byId("line");
  byId("open-chat").onclick = () => line.focus();
  onSubmit("say", () => {
    if (line.value.trim()) client.send("say", { text: line.value });
    line.value = "";
    line.blur();
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") line.blur();
    if (event.key !== "Enter" || !client.room || event.target === line) return;
    event.preventDefault();
    line.focus();
  });
}

export function showHealth(health: number): void {
  const bar = byId<HTMLProgressElement>("health-bar");
  if (byId("health-number").textContent === String(health)) return;
  byId("health-number").textContent = String(health);
  bar.value = health;
  bar.classList.toggle("low", health < LOW_HEALTH);
}

function nameTag({ name, hue }: Score): HTMLElement {
  const tag = element("b", element("bdi", name));
  tag.style.color = colour(hue, 70);
  return tag;
}

function scoreRow(score: Score, isSelf: boolean): HTMLElement {
  const name = element("td", nameTag(score), score.peerId ? "" : element("small", "bot"));
  const row = element("tr", name, element("td", String(score.kills)), element("td", String(score.deaths)));
  row.classList.toggle("self", isSelf);
  return row;
}

function log(id: string, ...parts: (Node | string)[]): void {
  byId(id).append(element("p", ...parts));
  if (byId(id).childElementCount > MAX_LOG_LINES) byId(id).firstElementChild?.remove();
}

function headline(...parts: (Node | string)[]): void {
  byId("headline").replaceChildren(...parts);
  byId("headline").animate({ opacity: [1, 1, 1, 1, 0] }, 2500);
}
