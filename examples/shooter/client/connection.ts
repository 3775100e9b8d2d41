import { type CloseReason, Refusal } from "tautline";
import { type Client, connect } from "tautline/client";
import { type Protocol, protocol } from "../shared/protocol.ts";
import { showAlert, showStatus } from "./notices.ts";

export type GameClient = Client<Protocol>;
/** Gets each new client, a signal that aborts when it closes, and whether its server is in this page. */
type SetUp = (client: GameClient, closed: AbortSignal, offline: boolean) => void;

/** The pause before the next try doubles from the first to the last. */
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 8000;
/** By error code. The SDK's own messages are for developers, and go to the console. */
const CAUSES: Record<string, string> = {
  replaced: "Your game has moved to another tab. You can play here as a new player.",
  "server-closed": "The server is shutting down.",
  "server-full": "The server is full.",
  "too-many-connections": "The server has too many players from your network.",
};

/** Keeps the page connected, to the game's server or to one of its own. A closed client cannot be opened again, so each is followed by a new one. */
export class Connection {
  readonly #setUp: SetUp;
  #offline = false;
  /** Aborted when `#offline` changes. */
  #mode = new AbortController();
  #client: Promise<GameClient> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #retryMs = FIRST_RETRY_MS;

  constructor(setUp: SetUp) {
    this.#setUp = setUp;
    this.#dialSoon(0);
  }

  /** Chooses the server from now on, and resolves when any client of the other one has closed. */
  async setOffline(offline: boolean): Promise<void> {
    if (offline === this.#offline) return;
    this.#offline = offline;
    this.#mode.abort();
    this.#mode = new AbortController();
    await (await this.#client?.catch(() => undefined))?.close();
  }

  /** Runs `action` on an open client. That may have been lost unnoticed, so anything but a refusal gets a second try. */
  async use(action: (client: GameClient) => Promise<unknown>): Promise<void> {
    try {
      await action(await this.#open());
    } catch (error) {
      if (error instanceof Refusal) throw error;
      await action(await this.#open());
    }
  }

  async #open(): Promise<GameClient> {
    this.#client ??= this.#dial();
    const client = await this.#client;
    if (client.state !== "closed") return client;
    // This waits for the `close` event, which makes way for the next client.
    await client.close();
    return this.#open();
  }

  async #dial(): Promise<GameClient> {
    clearTimeout(this.#retry);
    const [offline, { signal }] = [this.#offline, this.#mode];
    const connecting = offline
      ? import("./offline.ts").then(({ connectOffline }) => connectOffline())
      : connect(location.origin, { protocol, signal, rejoin: true });
    const client = await connecting.catch((error) => {
      if (!signal.aborted) {
        console.warn(error);
        showStatus(`${CAUSES[error.code] ?? "Cannot reach the server."} Trying again…`);
      }
      this.#dialSoon(this.#retryMs);
      this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
      throw new Error("No connection", { cause: error });
    });
    const closed = new AbortController();
    this.#retryMs = FIRST_RETRY_MS;
    showStatus("");
    client.on("reconnecting", () => showStatus("Reconnecting…"));
    client.on("resumed", () => showStatus(""));
    client.on("close", (reason) => {
      explain(reason);
      closed.abort();
      // An offline match that has ended by itself is followed by the server's lobby.
      if (!signal.aborted) this.#offline = false;
      // After `replaced` this tab's key no longer works, so it logs in as a new player and takes nothing back.
      // A page that the browser keeps for its Back button runs no timers, so it dials only once it is shown again.
      this.#dialSoon(FIRST_RETRY_MS);
    });
    this.#setUp(client, closed.signal, offline);
    return client;
  }

  #dialSoon(afterMs: number): void {
    this.#client = undefined;
    // The status line tells of a failure.
    this.#retry = setTimeout(() => this.#open().catch(() => {}), afterMs);
  }
}

function explain(reason: CloseReason): void {
  showStatus("Connecting…");
  // The client closes itself when the player goes to another page.
  if (reason.code === "client-closed") return;
  console.warn(String(reason));
  showAlert(CAUSES[reason.code] ?? "The connection was lost.");
}
