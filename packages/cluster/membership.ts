import { type Cancel, type Runtime, WIRE_VERSION } from "../core/index.ts";
import { type HostSettings, randomId } from "../host/index.ts";
import type { DirectoryConnection, DirectoryListener } from "./directory.ts";
import { LISTING_FORMAT, type Listing, pauseAfterMs } from "./listing.ts";
import type { Nodes } from "./nodes.ts";
import { type ClusterSettings, checkNodeUrl } from "./options.ts";
import { Signer } from "./signer.ts";

/** Two listings in a row may be lost before a node's rooms expire. */
const LISTINGS_PER_LIFETIME = 3;
/** How long closing waits for the directory to take the goodbye. */
const GOODBYE_MS = 500;

type Content = Omit<Listing, "format" | "nodeId" | "revision" | "version" | "url" | "lifetimeMs">;

interface Parts extends Pick<HostSettings, "logger" | "version"> {
  readonly runtime: Runtime;
  readonly nodes: Nodes;
  describe(): Content;
  /** The directory can be used, for the first time or again. */
  onReachable(): void;
}

/** Keeps this node's listing in the directory, and the other nodes' in `nodes`. */
export class Membership implements DirectoryListener {
  readonly nodeId: string;
  /** Known once the server listens. */
  url = "";
  state: "connecting" | "ok" | "unreachable" = "connecting";
  /** The pause after its last listing. */
  pauseMs = 0;
  readonly #settings: ClusterSettings;
  readonly #parts: Parts;
  readonly #signer: Signer<Listing>;
  readonly #version: string;
  #connection: DirectoryConnection | undefined;
  #cancelHeartbeat: Cancel | undefined;
  #revision = 0;
  #owed = false;
  #publishing = false;
  #warnedOfStranger = false;

  constructor(settings: ClusterSettings, parts: Parts) {
    this.nodeId = randomId(parts.runtime, 9);
    this.#settings = settings;
    this.#parts = parts;
    this.#signer = new Signer(settings.secret, "listing 1");
    this.#version = `${WIRE_VERSION}/${parts.version ?? ""}`;
  }

  start(port: number): void {
    const { url, directory, listingLifetimeMs } = this.#settings;
    this.url = checkNodeUrl(typeof url === "function" ? url(port) : url);
    this.#connection = directory.connect(this);
    const beat = (): void => {
      this.#cancelHeartbeat = this.#parts.runtime.setTimer(beat, listingLifetimeMs / LISTINGS_PER_LIFETIME, true);
      this.publishSoon();
    };
    beat();
  }

  /** However often it is called, one listing is under way at most, and only the newest follows it. */
  publishSoon(): void {
    this.#owed = true;
    if (!this.#publishing) void this.#publish();
  }

  /** Takes this node's rooms out of the directory, if that is quick. */
  async close(): Promise<void> {
    const connection = this.#connection;
    if (!connection) return;
    this.#connection = undefined;
    this.#cancelHeartbeat?.();
    this.#parts.nodes.clear();
    const goodbye = async (): Promise<void> =>
      connection.publish(this.nodeId, this.#sign(0, { open: false, peers: 0, rooms: [] }), 1);
    await Promise.race([goodbye().catch(() => {}), this.#sleep(GOODBYE_MS)]);
    connection.close();
  }

  listed(text: string): void {
    if (!this.#connection) return;
    const listing = this.#signer.verify(text);
    if (listing) {
      const wanted = listing.nodeId !== this.nodeId && listing.version === this.#version;
      if (wanted) this.#parts.nodes.take(listing, Buffer.byteLength(text));
    } else if (!this.#warnedOfStranger) {
      this.#warnedOfStranger = true;
      const cure = "give every node the same one, and each game its own prefix";
      this.#parts.logger.warn(`Tautline: ignoring a node in the room directory with another cluster.secret: ${cure}`);
    }
  }

  reachable(): void {
    if (this.state === "unreachable") this.#parts.logger.info("Tautline: the room directory can be reached again");
    this.state = "ok";
    this.#parts.onReachable();
    this.publishSoon();
  }

  unreachable(why: string): void {
    if (this.state === "unreachable" || !this.#connection) return;
    this.state = "unreachable";
    this.#parts.logger.warn(`Tautline: the room directory cannot be reached (${why}). This node's own rooms go on`);
  }

  async #publish(): Promise<void> {
    const { listingLifetimeMs } = this.#settings;
    this.#publishing = true;
    // The changes of one task go out together.
    await undefined;
    while (this.#owed && this.#connection) {
      this.#owed = false;
      const listing = this.#sign(listingLifetimeMs, this.#parts.describe());
      try {
        await this.#connection.publish(this.nodeId, listing, listingLifetimeMs);
      } catch {
        // The directory says for itself that it is unreachable, and the next heartbeat tries again.
      }
      this.pauseMs = Math.min(pauseAfterMs(listing.length), listingLifetimeMs / LISTINGS_PER_LIFETIME);
      await this.#sleep(this.pauseMs);
    }
    this.#publishing = false;
  }

  #sleep(forMs: number): Promise<void> {
    return new Promise((wake) => this.#parts.runtime.setTimer(wake, forMs, true));
  }

  #sign(lifetimeMs: number, content: Content): string {
    const { nodeId, url } = this;
    return this.#signer.sign({
      format: LISTING_FORMAT,
      nodeId,
      revision: ++this.#revision,
      version: this.#version,
      url,
      lifetimeMs,
      ...content,
    });
  }
}
