import type { Duplex } from "node:stream";
import type { TautlineError } from "../bytes/index.ts";
import { FIRST_SDK_ID } from "../core/index.ts";
import type { Peer } from "../server/index.ts";
import { openBackend } from "./backend.ts";
import { closeWhenDelivered } from "./close-when-delivered.ts";
import { type Framing, framingFor } from "./framing.ts";
import type { GatewaySettings } from "./options.ts";
import type { Warnings } from "./warnings.ts";

/** Totals over all players since the start. */
export interface GatewayStats {
  messagesToBackend: number;
  messagesToPlayers: number;
  /** Messages with an id that the other side cannot take. */
  dropped: number;
}

/** What all the bridges of a gateway share. */
export interface BridgeContext {
  readonly settings: GatewaySettings;
  readonly stats: GatewayStats;
  readonly warnings: Warnings;
}

/** What a player is told. The backend's address, and the cure, go only to the log. */
const REASONS = {
  "backend-unreachable": "the game server cannot be reached",
  "backend-closed": "the game server closed the connection",
  "backend-timeout": "the game server stopped answering",
  "backend-protocol-error": "the game server sent a message of an impossible size",
  "message-too-large": "the game server has no room for a message of that size",
};

/** After a player has gone, the backend gets this long to take their last messages and close. */
const BACKEND_LINGER_MS = 5000;

/** One player and their backend connection. Each side is read only while the other has room. */
export class Bridge {
  /** Resolves when the backend connection is closed, or could not be opened. */
  readonly done: Promise<void>;
  readonly #peer: Peer;
  readonly #context: BridgeContext;
  readonly #framing: Framing;
  #backend: Duplex | undefined;
  /** The queue of a player who left before the backend was up. It is as bounded as that queue was. */
  readonly #early: Buffer[] = [];
  #heard = false;
  /** True once either side has gone. */
  #over = false;
  #lingerTimer: NodeJS.Timeout | undefined;

  constructor(peer: Peer, context: BridgeContext) {
    this.#peer = peer;
    this.#context = context;
    this.#framing = framingFor(context.settings);
    peer.pause();
    peer.on("drain", () => this.#backend?.resume());
    peer.once("close", () => this.#endBackend());
    this.done = openBackend(context.settings, ({ code, message }) => context.warnings.warn(code, message)).then(
      (backend) => this.#attach(backend),
      (error: Error) => this.#lose(error),
    );
  }

  /** Takes a message from the player. */
  forward(id: number, payload: Uint8Array): void {
    if (this.#over) return;
    const { settings, stats, warnings } = this.#context;
    if (payload.length > settings.maxPayloadToBackend) {
      const message = `the game server takes at most ${settings.maxPayloadToBackend} B`;
      this.#peer.close({ code: "message-too-large", message });
      return;
    }
    const bytes = this.#framing.wrap(id, payload);
    if (!bytes) {
      stats.dropped++;
      warnings.warn("wrong-id", `Dropped a player's message ${id}: send only the messageId, ${settings.kcp.messageId}`);
      return;
    }
    stats.messagesToBackend++;
    const backend = this.#backend;
    if (!backend) {
      this.#early.push(bytes);
      return;
    }
    // The messages of one datagram leave in one write.
    if (backend.writableCorked === 0) {
      backend.cork();
      process.nextTick(this.#uncork);
    }
    if (!backend.write(bytes)) this.#peer.pause();
  }

  readonly #uncork = (): void => this.#backend?.uncork();

  #attach(backend: Duplex): Promise<void> {
    this.#backend = backend;
    backend.on("data", this.#receive);
    backend.on("drain", () => this.#peer.resume());
    backend.on("end", () => this.#lose(null));
    // The error is read on `close`.
    backend.on("error", () => {});
    const closed = new Promise<void>((resolve) => {
      backend.once("close", () => {
        clearTimeout(this.#lingerTimer);
        // What arrived before a failure, while the player was backed up, is still in the stream.
        for (let chunk = backend.read(); chunk !== null; chunk = backend.read()) this.#receive(chunk);
        this.#lose(backend.errored);
        resolve();
      });
    });
    for (const bytes of this.#early.splice(0)) backend.write(bytes);
    if (this.#over) this.#endBackend();
    else this.#peer.resume();
    return closed;
  }

  readonly #receive = (chunk: Buffer): void => {
    if (this.#over) return;
    this.#heard = true;
    const fault = this.#framing.unwrap(chunk, this.#sendToPlayer);
    if (!fault) return;
    const cure = "check that a size is 16 bits, little-endian, counts its header and is within the limits";
    this.#closePlayer("backend-protocol-error", `sent ${fault}: ${cure}`);
  };

  readonly #sendToPlayer = (id: number, payload: Uint8Array): void => {
    const { stats, warnings } = this.#context;
    if (id >= FIRST_SDK_ID) {
      stats.dropped++;
      const cure = "give it another with mapIds";
      warnings.warn(
        "reserved-id",
        `Dropped the backend's message ${id}, as ids from ${FIRST_SDK_ID} up are Tautline's: ${cure}`,
      );
      return;
    }
    stats.messagesToPlayers++;
    if (!this.#peer.sendRaw(id, payload)) this.#backend?.pause();
  };

  /** The backend connection has ended, or never began. */
  #lose(error: Error | null): void {
    const code = (error as TautlineError | null)?.code;
    // A KCP server that has exited refuses the next datagram, just as one that never ran does.
    const neverUp = !this.#backend || (code === "unreachable" && !this.#heard) || code?.endsWith("-mismatch");
    // The socket has logged this one as a mismatch.
    if (code === "window-mismatch") this.#closePlayer("message-too-large", undefined);
    else if (neverUp) this.#closePlayer("backend-unreachable", `cannot be reached: ${error?.message || code}`);
    else if (code === "timeout" || code === "ETIMEDOUT")
      this.#closePlayer("backend-timeout", `is lost: ${error?.message}`);
    else if (code === "restarted" && error?.cause) this.#closePlayer("backend-closed", `is lost: ${error.message}`);
    else this.#closePlayer("backend-closed", this.#framing.midMessage ? "closed in the middle of a frame" : undefined);
  }

  #closePlayer(code: keyof typeof REASONS, finding: string | undefined): void {
    if (this.#over) return;
    this.#over = true;
    const { warnings, settings } = this.#context;
    if (finding) warnings.warn(code, `${settings.target.name} ${finding}`);
    this.#backend?.destroy();
    this.#peer.resume();
    void closeWhenDelivered(this.#peer, { code, message: REASONS[code] });
  }

  #endBackend(): void {
    this.#over = true;
    const backend = this.#backend;
    if (!backend || backend.destroyed) return;
    // Reading goes on, because closing with unread bytes is a reset, which can cost the backend our last writes.
    backend.resume().end();
    this.#lingerTimer = setTimeout(() => backend.destroy(), BACKEND_LINGER_MS);
  }
}
