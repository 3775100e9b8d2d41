import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { deserialize, serialize } from "node:v8";
import { Refusal } from "../core/index.ts";
import type { Arrival } from "../host/index.ts";
import { deriveKey, Signer } from "./signer.ts";

/** With base64's third more, this leaves most of the default `limits.signallingBytes` for the token and the offer. */
const MAX_USER_BYTES = 8192;
/** This many spent tickets are remembered even after they expire, so that a clock that is set back revives none. */
const KEPT_SPENT = 10_000;
/** With this many that have not expired, further ones are refused, since none of those may be forgotten. */
const MAX_SPENT = 100_000;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** What one node tells another about a player that it sends there. */
export interface Passage extends Omit<Arrival, "release"> {
  /** Undefined if the player goes there to make a room, or for a match. */
  readonly roomId?: string;
  /** True if it has found the room by its invite code. */
  readonly byCode?: boolean;
}

interface Ticket extends Omit<Passage, "carried"> {
  readonly nonce: string;
  /** Node ids are new at every start, so only the process that remembers a spent ticket would take it. */
  readonly nodeId: string;
  readonly expiresAtMs: number;
  /** `| tag | peer.user, by AES-256-GCM |`, because the client carries it and must not read it. */
  readonly user?: string;
}

/** Issues tickets for other nodes, and takes each ticket for this node once. Times are by `Date.now()`. */
export class Tickets {
  readonly #nodeId: string;
  readonly #signer: Signer<Ticket>;
  readonly #userKey: Buffer;
  /** When each expires, by nonce. */
  readonly #spent = new Map<string, number>();

  constructor(secret: string, nodeId: string) {
    this.#nodeId = nodeId;
    this.#signer = new Signer(secret, "ticket 1");
    this.#userKey = deriveKey(secret, "user 1");
  }

  issue(nodeId: string, { carried, ...passage }: Passage, expiresAtMs: number): string {
    const nonce = randomBytes(NONCE_BYTES);
    const user = carried && this.#seal(carried.user, nonce);
    return this.#signer.sign({ nonce: nonce.toString("base64url"), nodeId, expiresAtMs, ...passage, user });
  }

  /** Throws a `Refusal`. */
  redeem(text: unknown, nowMs: number): Passage {
    this.#forgetExpired(nowMs);
    const ticket = this.#signer.verify(text);
    if (!ticket) throw new Refusal("bad-ticket", "The ticket is not signed with this node's cluster.secret");
    if (ticket.nodeId !== this.#nodeId) {
      throw new Refusal(
        "bad-ticket",
        "The ticket is for another node: it has restarted, or cluster.url is not its own",
      );
    }
    if (ticket.expiresAtMs <= nowMs) {
      throw new Refusal("bad-ticket", "The ticket has expired: try again, and check that the nodes' clocks agree");
    }
    if (this.#spent.has(ticket.nonce)) throw new Refusal("bad-ticket", "The ticket has been used already");
    if (this.#spent.size >= MAX_SPENT) throw new Refusal("too-many-handshakes", "The node is busy: try again");
    this.#spent.set(ticket.nonce, ticket.expiresAtMs);
    const { playerId, roomsEntered, roomId, byCode, loggedInAtMs, sent, match } = ticket;
    return { playerId, roomsEntered, roomId, byCode, loggedInAtMs, sent, match, carried: this.#open(ticket) };
  }

  /** Each call looks at the oldest two. A redeem adds only one, so expired tickets go faster than new ones come. */
  #forgetExpired(nowMs: number): void {
    let looks = 2;
    for (const [nonce, expiresAtMs] of this.#spent) {
      if (looks-- === 0 || this.#spent.size <= KEPT_SPENT) return;
      this.#spent.delete(nonce);
      // One from a clock that was ahead goes to the back, so that it holds up no other.
      if (expiresAtMs > nowMs) this.#spent.set(nonce, expiresAtMs);
    }
  }

  /** Undefined for anything that would not come out the same, such as a class's instance or a function. */
  #seal(user: unknown, nonce: Buffer): string | undefined {
    let plain: Buffer;
    try {
      plain = serialize(user);
      if (plain.length > MAX_USER_BYTES || !isDeepStrictEqual(deserialize(plain), user)) return undefined;
    } catch {
      return undefined;
    }
    const cipher = createCipheriv("aes-256-gcm", this.#userKey, nonce);
    const sealed = Buffer.concat([cipher.update(plain), cipher.final()]);
    return Buffer.concat([cipher.getAuthTag(), sealed]).toString("base64url");
  }

  #open({ user, nonce }: Ticket): Passage["carried"] {
    if (user === undefined) return undefined;
    const sealed = Buffer.from(user, "base64url");
    try {
      const cipher = createDecipheriv("aes-256-gcm", this.#userKey, Buffer.from(nonce, "base64url"));
      cipher.setAuthTag(sealed.subarray(0, TAG_BYTES));
      return { user: deserialize(Buffer.concat([cipher.update(sealed.subarray(TAG_BYTES)), cipher.final()])) };
    } catch {
      // A newer Node may write what this one cannot read.
      return undefined;
    }
  }
}
