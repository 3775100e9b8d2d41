import { byId, element } from "./dom.ts";

const MAX_ALERTS = 3;
const READING_MS = 5000;

/** The state of the connection, or "" while all is well. */
export function showStatus(text: string): void {
  byId("status").textContent = text;
}

/** Says what went wrong, until the player next tries to enter a room. */
export function showAlert(text: string): void {
  const alerts = byId("alerts");
  alerts.append(element("p", text));
  if (alerts.childElementCount > MAX_ALERTS) alerts.firstElementChild?.remove();
}

/** Removes the present alerts once the player has had time to read them. */
export function expireAlerts(): void {
  for (const alert of byId("alerts").children) setTimeout(() => alert.remove(), READING_MS);
}

export function clearAlerts(): void {
  byId("alerts").replaceChildren();
}
