import { type Packet, RingQueue } from "../../bytes/index.ts";
import { FIRST_SDK_ID, Inbox, UNRELIABLE_LANE } from "../../core/index.ts";

function isCall(message: Packet): boolean {
  return message.id >= FIRST_SDK_ID && message.lane < UNRELIABLE_LANE;
}

/** A server's inbox for one player, from which a room call can be taken ahead of the game's messages. */
export class PeerInbox extends Inbox {
  /** How many of the waiting messages are room calls. */
  calls = 0;
  /** For each reliable message that a call has overtaken, oldest first: the room that the player sent it in. */
  readonly #sentIn = new RingQueue<unknown>(Infinity);

  override push(message: Packet): void {
    if (isCall(message)) this.calls++;
    super.push(message);
  }

  override shift(nowMs: number): Packet | undefined {
    const message = super.shift(nowMs);
    if (message && isCall(message)) this.calls--;
    return message;
  }

  /** Takes the first room call, of which there must be one, out of turn. `room` is where the player is until then. */
  overtake(room: unknown): Packet {
    const { reliable } = this;
    let ahead = 0;
    while (!isCall(reliable.at(ahead) as Packet)) ahead++;
    while (this.#sentIn.length < ahead) this.#sentIn.push(room);
    this.calls--;
    return this.takeReliable(ahead);
  }

  /** The room that a message just taken belongs to: `present`, unless it was overtaken. Ask once for each message. */
  roomOf<Room>(message: Packet, present: Room): Room {
    const overtaken = this.#sentIn.length > 0 && message.lane < UNRELIABLE_LANE && !isCall(message);
    return overtaken ? (this.#sentIn.shift() as Room) : present;
  }

  override clear(): void {
    super.clear();
    this.calls = 0;
    while (this.#sentIn.length > 0) this.#sentIn.shift();
  }
}
