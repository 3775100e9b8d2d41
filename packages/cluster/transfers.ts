import { type Deferred, deferred, type Fields, Refusal, ROOMS_FORMAT } from "../core/index.ts";
import { matchOff, type Peer, type PluginParts, runSteps } from "../host/index.ts";
import { failureOf, type Handover } from "./handover.ts";
import type { RoomFinder } from "./room-finder.ts";

interface Transfer extends Deferred<void> {
  /** True from when the client is given its ticket. */
  underWay: boolean;
}

/** `server.rooms.send`, for a room on another node. */
export class Transfers {
  readonly #parts: Pick<PluginParts, "settings" | "runtime" | "summoner">;
  readonly #finder: RoomFinder;
  readonly #handover: Handover;
  readonly #byPeer = new WeakMap<Peer, Set<Transfer>>();

  constructor(parts: PluginParts, finder: RoomFinder, handover: Handover) {
    this.#parts = parts;
    this.#finder = finder;
    this.#handover = handover;
  }

  async send(peer: Peer, roomId: string): Promise<void> {
    const { settings, runtime, summoner } = this.#parts;
    const { node } = await runSteps(this.#finder.byId(roomId, "all"));
    if (peer.session.connection?.reason) throw pageClosed();
    if (peer.session.roomsFormat < ROOMS_FORMAT) {
      throw new Refusal("move-failed", "The player's page is too old to be sent to another node");
    }
    const transfer: Transfer = { ...deferred(), underWay: false };
    const transfers = this.#byPeer.get(peer) ?? new Set();
    const answer = (fields: Fields): object => {
      const failure = failureOf(fields);
      transfer.underWay = !failure;
      if (!failure) return this.#handover.offer(peer, node, { roomId, sent: true });
      transfer.reject(failure);
      throw matchOff();
    };
    const late = (): void => transfer.reject(new Refusal("move-failed", "The player did not move in time"));
    const cancels = [
      summoner.summon(peer, answer),
      runtime.setTimer(late, settings.resumeWindowMs + 2 * settings.limits.handshakeTimeoutMs, true),
    ];
    this.#byPeer.set(peer, transfers.add(transfer));
    await transfer.promise.finally(() => {
      for (const cancel of cancels) cancel();
      transfers.delete(transfer);
    });
  }

  /**
   * The peer has its seat on another node. This comes before the handover, which waits for the peer's requests, because
   * one of those may be waiting for `send`.
   */
  departing(peer: Peer): void {
    for (const { underWay, resolve, reject } of this.#byPeer.get(peer) ?? []) {
      if (underWay) resolve();
      else reject(new Refusal("move-failed", "The player has gone to another node meanwhile"));
    }
  }

  pageGone(peer: Peer): void {
    for (const { reject } of this.#byPeer.get(peer) ?? []) reject(pageClosed());
  }
}

function pageClosed(): Refusal {
  return new Refusal("move-failed", "The player's page has closed");
}
