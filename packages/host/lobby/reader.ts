import { type Deferred, ROOMS_FORMAT, type RoomQuery } from "../../core/index.ts";
import type { MessageSender } from "../peers/message-sender.ts";
import type { PeerSession } from "../sessions/session.ts";
import type { Subscription, View } from "./view.ts";

/** A page gets nothing more while this much of what it has been sent is unacknowledged. */
const MAX_BACKLOG_BYTES = 16_384;
/** A page of format 1 gets the whole list for every change, so a long one comes less often. */
const RELEASED_BYTES_PER_MS = 100;

interface Watch extends Subscription {
  /** For format 1: the revision of the view that it has. */
  revision: number;
}

/** What one page has asked of the lobby, and has yet to be sent. */
export class LobbyReader {
  readonly released: boolean;
  /** Its `list` calls, oldest first. `limits.pendingRequests` bounds them. */
  readonly lists: { readonly query: RoomQuery; readonly reply: Deferred<object> }[] = [];
  readonly watches = new Map<View, Watch>();
  readonly #session: PeerSession;
  readonly #sender: MessageSender;
  #restsUntilMs = -Infinity;

  constructor(session: PeerSession, sender: MessageSender) {
    this.released = session.roomsFormat < ROOMS_FORMAT;
    this.#session = session;
    this.#sender = sender;
  }

  /** False while it is away, or has not yet taken what it was sent. */
  get ready(): boolean {
    const { connection } = this.#session;
    const { lane } = this.#sender.registry.control["rooms.delta"];
    return connection?.state === "open" && connection.backlogOf(lane) < MAX_BACKLOG_BYTES;
  }

  /** A view of which it needs the whole list. */
  get staleView(): View | undefined {
    for (const [view, { pending, revision }] of this.watches) {
      if (!pending || (this.released && revision !== view.revision)) return view;
    }
    return undefined;
  }

  /** With `afresh` it gets the whole list, even if it has been following the view. */
  watch(view: View, afresh: boolean): void {
    const watch = this.watches.get(view) ?? { pending: undefined, pendingBytes: 0, revision: -1 };
    if (afresh) watch.pending = undefined;
    this.watches.set(view, watch);
    if (!this.released) view.subscriptions.add(watch);
  }

  unwatch(view: View): void {
    view.subscriptions.delete(this.watches.get(view) as Watch);
    this.watches.delete(view);
  }

  /** True while it should not yet be sent the whole of this view again. */
  rests(view: View, nowMs: number): boolean {
    return this.watches.get(view)?.pending !== undefined && nowMs < this.#restsUntilMs;
  }

  /** Returns the bytes sent. */
  sendWhole(view: View, nowMs: number): number {
    const bytes = view.whole(this.released);
    Object.assign(this.watches.get(view) as Watch, { pending: [], pendingBytes: 0, revision: view.revision });
    this.#restsUntilMs = nowMs + bytes.length / RELEASED_BYTES_PER_MS;
    this.#send(this.released ? "rooms.listed" : "rooms.delta", bytes);
    return bytes.length;
  }

  /** Returns the bytes sent. */
  sendChanges(): number {
    let sentBytes = 0;
    for (const watch of this.watches.values()) {
      if (!watch.pending) continue;
      for (const delta of watch.pending) this.#send("rooms.delta", delta);
      sentBytes += watch.pendingBytes;
      watch.pending.length = watch.pendingBytes = 0;
    }
    return sentBytes;
  }

  #send(name: "rooms.listed" | "rooms.delta", bytes: Uint8Array): void {
    this.#sender.send(this.#session, this.#sender.registry.control[name], bytes);
  }
}
