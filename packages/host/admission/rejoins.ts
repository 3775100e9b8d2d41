import { type Cancel, type CloseReason, closeReason } from "../../core/index.ts";
import { randomId } from "../ids.ts";
import type { PeerSession } from "../sessions/session.ts";
import type { BaseSettings, HostPlatform } from "../settings.ts";

export const REPLACED = closeReason("replaced", "this player has logged in somewhere else");

export interface RejoinParts extends Pick<HostPlatform, "runtime" | "sameSecret"> {
  readonly settings: BaseSettings;
  /** A seat has been held for as long as it may be. */
  expired(session: PeerSession): void;
}

/** The right to take one peer back. */
interface Claim {
  session: PeerSession;
  readonly token: string | undefined;
  key: string;
  /**
   * A login that has used the key and has no link yet, with the key that it was given. Both keys work until it has one,
   * because the page may reload again before or after that answer reaches it.
   */
  next?: { readonly session: PeerSession; readonly key: string };
  /** Set while the seat is held. */
  cancelHold?: Cancel;
}

/** Holds the places of players whose pages have closed, and lets the next page of the same tab take each back. */
export class Rejoins {
  readonly #parts: RejoinParts;
  readonly #byKey = new Map<unknown, Claim>();
  readonly #byPlayer = new Map<string, Claim>();

  constructor(parts: RejoinParts) {
    this.#parts = parts;
  }

  /** The session whose peer this key would take back. */
  find(key: unknown): PeerSession | undefined {
    const session = this.#byKey.get(key)?.session;
    return session && canBeReplaced(session) ? session : undefined;
  }

  /** As `find`, but only for the same account, or with none for the same token: the tab may have another user now. */
  claim(key: unknown, accountId: string | undefined, token: string | undefined): PeerSession | undefined {
    const claim = this.#byKey.get(key);
    if (!claim || !canBeReplaced(claim.session) || claim.session.account?.id !== accountId) return undefined;
    if (accountId === undefined && !this.#parts.sameSecret(token ?? "", claim.token ?? "")) return undefined;
    this.#byKey.delete(key === claim.key ? claim.next?.key : claim.key);
    claim.key = key as string;
    claim.next?.session.close(REPLACED, true);
    claim.next = undefined;
    return claim.session;
  }

  /** The key for a new session, unless this server holds no seats. */
  grant(session: PeerSession, token: string | undefined): string | undefined {
    if (this.#parts.settings.holdSeatMs === 0) return undefined;
    const key = randomId(this.#parts.runtime, 24);
    const earlier = this.#byPlayer.get(session.id);
    const claim = session.rejoined ? (earlier as Claim) : { session, token, key };
    if (session.rejoined) claim.next = { session, key };
    else if (earlier) this.revoke(earlier.session, REPLACED);
    session.rejoinable = true;
    this.#byKey.set(key, claim);
    this.#byPlayer.set(session.id, claim);
    return key;
  }

  /** A session's first link has opened. If it rejoins, this closes and returns the one that it replaces. */
  connected(session: PeerSession): PeerSession | undefined {
    const claim = this.#byPlayer.get(session.id);
    if (!session.rejoined) return undefined;
    if (claim?.next?.session !== session || !canBeReplaced(claim.session)) {
      session.close(claim?.session.connection?.reason ?? REPLACED, true);
      return undefined;
    }
    const earlier = claim.session;
    claim.cancelHold?.();
    this.#byKey.delete(claim.key);
    Object.assign(claim, claim.next, { next: undefined, cancelHold: undefined });
    earlier.rejoinable = false;
    earlier.close(REPLACED, true);
    return earlier;
  }

  /** A session has ended. Returns true if its seat is now held. */
  hold(session: PeerSession): boolean {
    const claim = this.#byPlayer.get(session.id);
    if (claim?.session !== session) return false;
    const { holdSeatMs, resumeWindowMs } = this.#parts.settings;
    // A page that fell silent has been waited for already.
    const forMs = session.reason?.code === "timeout" ? holdSeatMs - resumeWindowMs : holdSeatMs;
    if (session.awaitsRejoin && (forMs > 0 || claim.next)) this.#holdFor(claim, forMs);
    else this.revoke(session, session.reason as CloseReason);
    return session.awaitsRejoin;
  }

  /** The session's keys stop working. A login that has used one is closed with `reason`. */
  revoke(session: PeerSession, reason: CloseReason): void {
    const claim = this.#byPlayer.get(session.id);
    session.rejoinable = false;
    if (claim?.session !== session) return;
    claim.cancelHold?.();
    this.#byPlayer.delete(session.id);
    for (const key of [claim.key, claim.next?.key]) this.#byKey.delete(key);
    claim.next?.session.close(reason, true);
  }

  #holdFor(claim: Claim, forMs: number, waitsForLink = true): void {
    const { runtime, settings, expired } = this.#parts;
    const expire = (): void => {
      // A page that has logged in on time gets the time to open its link, too.
      const dialling = waitsForLink && claim.next?.session.state === "connecting";
      if (dialling) this.#holdFor(claim, settings.limits.handshakeTimeoutMs, false);
      else expired(claim.session);
    };
    claim.cancelHold = runtime.setTimer(expire, Math.max(0, forMs), true);
  }
}

/** True if it has a peer that is neither being closed nor on its way to another node. */
function canBeReplaced(session: PeerSession): boolean {
  return session.awaitsRejoin || (session.rejoinable && session.state === "active" && !session.connection?.reason);
}
