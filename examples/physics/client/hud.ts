// The page around the canvas.

import { Phase, type Scoreboard, Team } from "../generated/physics.js";
import { FULL_TANK } from "../shared/car.ts";
import { RELOAD_TICKS } from "../shared/rules.ts";
import type { View } from "./main.ts";
import { TEAM_COLORS } from "./paint.ts";

const TEAM_NAMES = ["Blue", "Orange"];
const DEGRADED = "Your link is too slow to predict the match, so you see it late.";

export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const [driving, noticeLine] = ["driving", "notice"].map(byId);
const [fuel, reload] = ["fuel", "reload"].map(byId) as HTMLProgressElement[];
let shownNotice: string | undefined;

/** Only a change is written, because a screen reader reads out each one. */
export function show(id: string, value: string | number): void {
  if (byId(id).textContent !== String(value)) byId(id).textContent = String(value);
}

function bannerOf({ phase, countdown, scorer, blue, orange, secondsLeft }: Scoreboard): [string, string, Team?] {
  const leader = blue > orange ? Team.BLUE : Team.ORANGE;
  if (phase === Phase.GOAL) return ["Goal!", `${TEAM_NAMES[scorer]} scores`, scorer];
  if (phase === Phase.OVER) return [`${TEAM_NAMES[leader]} wins`, `Next match in ${countdown}`, leader];
  return [countdown > 0 ? String(countdown) : "", secondsLeft === 0 ? "Next goal wins" : ""];
}

export function showScoreboard(board: Scoreboard): void {
  const [headline, detail, team] = bannerOf(board);
  show("blue", board.blue);
  show("orange", board.orange);
  show("timer", `${Math.floor(board.secondsLeft / 60)}:${String(board.secondsLeft % 60).padStart(2, "0")}`);
  show("headline", headline);
  show("detail", detail);
  byId("headline").style.color = team === undefined ? "" : TEAM_COLORS[team];
}

/** For every frame. `notice` is news of the connection. */
export function showDriver({ self, stats }: View, notice: string): void {
  const text = notice || (stats.degraded ? DEGRADED : "");
  if (text !== shownNotice) noticeLine.textContent = shownNotice = text;
  driving.hidden = self === undefined;
  if (self?.kind !== "car") return;
  fuel.value = self.fuel / FULL_TANK;
  reload.value = 1 - self.reloadTicks / RELOAD_TICKS;
}
