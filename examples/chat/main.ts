import { connect } from "tautline/client";
import { protocol } from "./protocol.ts";

const MAX_LINES = 500;

const status = document.querySelector("[role=status]") as HTMLElement;
const log = document.querySelector("[role=log]") as HTMLElement;
const form = document.querySelector("form") as HTMLFormElement;
const input = document.querySelector("input") as HTMLInputElement;

function showLine(author: string, text: string): void {
  const line = document.createElement("p");
  if (author) line.appendChild(document.createElement("b")).append(`${author}: `);
  line.append(text);
  log.append(line);
  if (log.children.length > MAX_LINES) log.firstElementChild?.remove();
  line.scrollIntoView();
}

try {
  // The game server shares the page's port.
  const client = await connect(location.origin, { protocol });
  client.handle("line", ({ author, text }) => showLine(author, text));

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (input.value.trim()) client.send("say", { text: input.value });
    input.value = "";
  });

  const showConnected = (): void => status.replaceChildren(`Connected over ${client.transport}`);
  client.on("transport", showConnected).on("resumed", showConnected);
  client.on("reconnecting", () => status.replaceChildren("Reconnecting…"));
  client.on("close", (reason) => {
    status.textContent = `Closed: ${reason.message}. Reload to join again.`;
    input.disabled = true;
  });
  showConnected();
  input.disabled = false;
  input.focus();
} catch (error) {
  status.textContent = (error as Error).message;
}
