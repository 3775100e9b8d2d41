import type { Score } from "../generated/shooter.js";
import type { GameClient } from "./connection.ts";
import { byId, element, nameTag, onSubmit, showAndFade } from "./dom.ts";
import { showAlert } from "./notices.ts";

/** The newest show, and the rest can be scrolled to while the player types. */
const MAX_LINES = 50;
const LINE_MS = 10_000;

const line = byId("line");

byId("open-chat").onclick = () => line.focus();
addEventListener("keydown", (event) => {
  if (event.key === "Escape") line.blur();
  // On a control, Enter belongs to that control.
  if (event.key !== "Enter" || byId("match").hidden || (event.target as Element).closest("#match, dialog")) return;
  event.preventDefault();
  line.focus();
});

/** A line shows as unsent from when it is typed until the server has answered it. */
export function setUpChat(client: GameClient, closed: AbortSignal): void {
  /** Oldest first, as the server answers them. No more than a player types in one resume window. */
  const unanswered: HTMLElement[] = [];

  onSubmit("say", () => {
    if (line.value.trim()) {
      client.send("say", { text: line.value });
      unanswered.push(byId("unsent").appendChild(element("p", line.value)));
    }
    line.value = "";
    line.blur();
  });

  client.handle("chat", ({ from, text, refused }) => {
    if (refused || from?.peerId === client.id) unanswered.shift()?.remove();
    if (refused && byId("match").hidden) showAlert(text);
    const entry = element("p", ...(from ? [nameTag(from as Score), ": "] : []), text);
    entry.classList.toggle("refused", refused);
    showAndFade(byId("chat"), entry, MAX_LINES, LINE_MS);
  });

  closed.addEventListener("abort", () => {
    const texts = unanswered.map((entry) => `“${entry.textContent}”`);
    if (texts.length > 0) showAlert(`May not have been sent: ${texts.join(", ")}`);
  });
}

export function clearChat(): void {
  line.value = "";
  for (const id of ["chat", "unsent"]) byId(id).replaceChildren();
}
