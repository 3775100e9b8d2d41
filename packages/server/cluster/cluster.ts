import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { WIRE_VERSION } from "../../core/index.ts";
import type { Logger } from "../options.ts";
import type { DirectoryConnection, DirectoryListener } from "./directory.ts";
import { type Listing, pauseAfterMs } from "./listing.ts";
import { Nodes } from "./nodes.ts";
import { type ClusterSettings, checkNodeUrl } from "./options.ts";
import { Signer } from "./signer.ts";
import { Tickets } from "./tickets.ts";

/** Two listings in a row may be lost before a node's rooms expire. */
const LISTINGS_PER_LIFETIME = 3;
/** How long closing waits for the directory to take the goodbye. */
const GOODBYE_MS = 500;

/** What a cluster needs from its server. */
export interface ClusterHost {
  readonly logger: Required<Logger>;
  readonly version: string | number | undefined;
  describe(): Pick<Listing, "open" | "peers" | "rooms">;
  /** The other nodes' rooms have changed. */
  roomsChanged(): void;
}

/** This node's membership: it keeps its own listing in the directory, and the others' in `nodes`. */
export class Cluster implements DirectoryListener {
  readonly nodeId = randomBytes(9).toString("base64url");
  readonly settings: ClusterSettings;
  readonly tickets: Tickets;
  readonly nodes: Nodes;
  /** Known once the server listens. */
  url = "";
  state: "connecting" | "ok" | "unreachable" = "connecting";
  readonly #host: ClusterHost;
  readonly #signer: Signer<Listing>;
  readonly #version: string;
  #connection: DirectoryConnection | undefined;
  #heartbeat: NodeJS.Timeout | undefined;
  #revision = 0;
  #owed = false;
  #publishing = false;
  #warnedOfStranger = false;

  constructor(settings: ClusterSettings, host: ClusterHost) {
    this.settings = settings;
    this.tickets = new Tickets(settings.secret, this.nodeId);
    this.nodes = new Nodes(() => host.roomsChanged());
    this.#host = host;
    this.#signer = new Signer(settings.secret, "listing 1");
    this.#version = `${WIRE_VERSION}/${host.version ?? ""}`;
  }

  start(port: number): void {
    const { url, directory, listingLifetimeMs } = this.settings;
    this.url = checkNodeUrl(typeof url === "function" ? url(port) : url);
    this.#connection = directory.connect(this);
    this.#heartbeat = setInterval(() => this.publishSoon(), listingLifetimeMs / LISTINGS_PER_LIFETIME).unref();
    this.publishSoon();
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
    clearInterval(this.#heartbeat);
    this.nodes.clear();
    const goodbye = async (): Promise<void> =>
      connection.publish(this.nodeId, this.#sign(0, { open: false, peers: 0, rooms: [] }), 1);
    await Promise.race([goodbye().catch(() => {}), sleep(GOODBYE_MS, undefined, { ref: false })]);
    connection.close();
  }

  listed(text: string): void {
    if (!this.#connection) return;
    const listing = this.#signer.verify(text);
    if (listing) {
      const wanted = listing.nodeId !== this.nodeId && listing.version === this.#version;
      if (wanted) this.nodes.take(listing, Buffer.byteLength(text));
    } else if (!this.#warnedOfStranger) {
      this.#warnedOfStranger = true;
      const cure = "give every node the same one, and each game its own prefix";
      this.#host.logger.warn(`Tautline: ignoring a node in the room directory with another cluster.secret: ${cure}`);
    }
  }

  reachable(): void {
    if (this.state === "unreachable") this.#host.logger.info("Tautline: the room directory can be reached again");
    this.state = "ok";
    this.publishSoon();
  }

  unreachable(why: string): void {
    if (this.state === "unreachable" || !this.#connection) return;
    this.state = "unreachable";
    this.#host.logger.warn(`Tautline: the room directory cannot be reached (${why}). This node's own rooms go on`);
  }

  async #publish(): Promise<void> {
    const { listingLifetimeMs } = this.settings;
    this.#publishing = true;
    // The changes of one task go out together.
    await undefined;
    while (this.#owed && this.#connection) {
      this.#owed = false;
      const listing = this.#sign(listingLifetimeMs, this.#host.describe());
      try {
        await this.#connection.publish(this.nodeId, listing, listingLifetimeMs);
      } catch {
        // The directory says for itself that it is unreachable, and the next heartbeat tries again.
      }
      const pauseMs = Math.min(pauseAfterMs(listing.length), listingLifetimeMs / LISTINGS_PER_LIFETIME);
      await sleep(pauseMs, undefined, { ref: false });
    }
    this.#publishing = false;
  }

  #sign(lifetimeMs: number, content: ReturnType<ClusterHost["describe"]>): string {
    const { nodeId, url } = this;
    return this.#signer.sign({
      nodeId,
      revision: ++this.#revision,
      version: this.#version,
      url,
      lifetimeMs,
      ...content,
    });
  }
}
