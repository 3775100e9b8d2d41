import { ROOMS_FORMAT, type Runtime } from "../../core/index.ts";
import type { MessageSender } from "../peers/message-sender.ts";
import type { PeerSession } from "../sessions/session.ts";

/** A player who is taken out is first told of this many others at most. With more, the whole room is being emptied. */
const MAX_PARTING_NEWS = 16;

interface Player {
  readonly id: string;
  readonly session: PeerSession;
}

/**
 * A room's players, and the news of who has come and gone. The changes of one task reach each player in one message, so
 * that seating a thousand takes a thousand messages and not half a million. Anything else that is sent to a player on
 * channel 0 first sends the news so far, which so keeps its order.
 */
export class Roster<Member extends Player> {
  /** In the order they joined. */
  readonly members = new Set<Member>();
  readonly #runtime: Runtime;
  readonly #sender: MessageSender;
  /** This task's changes: "+" or "-", and an id. */
  #changes: string[] = [];
  /** How many of them each session has been sent. */
  readonly #told = new Map<PeerSession, number>();

  constructor(runtime: Runtime, sender: MessageSender) {
    this.#runtime = runtime;
    this.#sender = sender;
  }

  add(member: Member): void {
    this.#record(`+${member.id}`);
    this.members.add(member);
    this.upToDate(member);
  }

  /** False if it was not there. */
  delete(member: Member): boolean {
    if (!this.members.delete(member)) return false;
    const { session } = member;
    if (this.#changes.length - (this.#told.get(session) ?? 0) <= MAX_PARTING_NEWS) this.#tell(session);
    this.#unfollow(session);
    this.#record(`-${member.id}`);
    return true;
  }

  /** The member is about to be sent the whole roster, and needs only later changes. */
  upToDate({ session }: Member): void {
    if (this.#changes.length === 0) return;
    this.#told.set(session, this.#changes.length);
    session.beforeSend = this.#tell;
  }

  #record(change: string): void {
    if (this.#changes.push(change) > 1) return;
    for (const { session } of this.members) {
      this.#told.set(session, 0);
      session.beforeSend = this.#tell;
    }
    this.#runtime.defer(() => {
      for (const session of this.#told.keys()) {
        this.#tell(session);
        this.#unfollow(session);
      }
      this.#changes = [];
    });
  }

  #unfollow(session: PeerSession): void {
    if (this.#told.delete(session)) session.beforeSend = undefined;
  }

  readonly #tell = (session: PeerSession): void => {
    const from = this.#told.get(session) ?? Infinity;
    if (from >= this.#changes.length) return;
    const sender = this.#sender;
    const { control } = sender.registry;
    const changes = this.#changes.slice(from);
    this.#told.set(session, this.#changes.length);
    if (session.roomsFormat >= ROOMS_FORMAT) sender.send(session, control["rooms.roster"], { changes });
    else {
      for (const change of changes) {
        sender.send(session, control["rooms.changed"], { [change[0] === "+" ? "joined" : "left"]: change.slice(1) });
      }
    }
  };
}
