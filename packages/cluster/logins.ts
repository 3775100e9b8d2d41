import type { Peer, PluginParts } from "../host/index.ts";
import type { Listing } from "./listing.ts";
import type { Nodes, RemoteNode } from "./nodes.ts";
import type { ClusterSettings } from "./options.ts";
import { digester } from "./signer.ts";

interface Parts extends Pick<PluginParts, "runtime" | "peers"> {
  readonly nodes: Nodes;
  publishSoon(): void;
}

/** Keeps each account to one peer in the whole cluster: a node lists its recent logins, and the others close older ones. */
export class Logins {
  readonly #parts: Parts;
  readonly #listForMs: number;
  readonly #digest: (accountId: string) => string;
  /** This node's peers, by the digest of their accounts. */
  readonly #held = new Map<string, { readonly peer: Peer; readonly atMs: number; listedUntilMs: number }>();

  constructor(parts: Parts, { secret, listingLifetimeMs }: ClusterSettings) {
    this.#parts = parts;
    this.#listForMs = listingLifetimeMs;
    this.#digest = digester(secret, "account 1");
  }

  /** Later than any known login of the account, whatever the nodes' clocks say. Its fraction breaks a tie. */
  timeFor(accountId: string): number {
    const { runtime, nodes } = this.#parts;
    const digest = this.#digest(accountId);
    const known = [this.#held.get(digest)?.atMs, ...nodes.all.map(({ logins }) => logins.get(digest))];
    const [high, low] = runtime.randomBytes(2);
    return (
      Math.max(runtime.dateNow(), ...known.map((atMs = 0) => Math.floor(atMs) + 1)) + ((high << 4) | (low >> 4)) / 4096
    );
  }

  added(peer: Peer): void {
    const { account } = peer.session;
    if (!account) return;
    const digest = this.#digest(account.id);
    this.#held.set(digest, { peer, atMs: account.loggedInAtMs, listedUntilMs: 0 });
    this.#announce(digest);
  }

  pageGone(peer: Peer): void {
    const { account } = peer.session;
    if (account && !this.#parts.peers.byAccount.has(account.id)) this.#held.delete(this.#digest(account.id));
  }

  /** A player who moves has the same time on both nodes, and is left alone. */
  heard({ logins }: RemoteNode): void {
    for (const [digest, atMs] of logins) {
      const own = this.#held.get(digest);
      if (own && own.atMs < atMs) this.#parts.peers.replace(own.peer);
      else if (own && own.atMs > atMs) this.#announce(digest);
    }
  }

  /** The directory is back. Any login, here or elsewhere, may have gone unheard meanwhile. */
  announceAll(): void {
    for (const digest of this.#held.keys()) this.#announce(digest);
  }

  describe(): Listing["logins"] {
    const nowMs = this.#parts.runtime.now();
    return [...this.#held]
      .filter(([, { listedUntilMs }]) => nowMs < listedUntilMs)
      .map(([digest, { atMs }]) => [digest, atMs]);
  }

  #announce(digest: string): void {
    Object.assign(this.#held.get(digest) as object, { listedUntilMs: this.#parts.runtime.now() + this.#listForMs });
    this.#parts.publishSoon();
  }
}
