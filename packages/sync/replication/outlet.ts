import { MAX_CHUNK_BYTES, type SendBudget, UNRELIABLE_LANE, UNREPAIRED_LANE } from "../../core/index.ts";
import { MIN_UNREPAIRED_HERTZ } from "../schema/rules.ts";

/** What a Tautline peer offers besides `send`. */
export interface LinkedPeer {
  readonly syncFormat: number;
  /** How often another page has taken it over. */
  readonly rejoins: number;
  sendBudget(spanMs: number): SendBudget;
  sendOnLane(lane: number, name: string, message: Uint8Array): void;
  close(reason: { code: string; message: string }): void;
}

interface Sender {
  send(name: string, message: Uint8Array): unknown;
}

/** For a peer that offers only `send`: 2 Mbit/s, in one message for each snapshot. */
const DEFAULT_BYTES_PER_MS = 250;
export const MAX_PACKET_BYTES = 60_000;
/** Entries are chosen by an estimate of their size, and this much of them is sure to fit that one message. */
const MAX_DEFAULT_BYTES = 20_000;
/** About what every layer adds to a packet: the headers of its datagram, and those of the path and the lane. */
const PACKET_OVERHEAD_BYTES = 120;
const PAYLOAD_SHARE = MAX_CHUNK_BYTES / (MAX_CHUNK_BYTES + PACKET_OVERHEAD_BYTES);
/** The rest of the rate is left to acknowledgements, repair and the game's own messages. */
const RATE_SHARE = 0.9;
/** On a very slow link snapshots come less often rather than smaller than this, or they would be all headers. */
const MIN_SNAPSHOT_BYTES = 256;
/** At heavy loss repair can be twice the size of what it covers. */
const REPAIRED_SIZE = 3;
/** In a burst of this many packets the first, which has what matters most, is repaired even if there is more to send. */
const LONG_BURST = 6;
/** This long after a queue was drained, the rate may reach twice what the link carried then. */
const DOUBLING_MS = 3000;
/** For this long, repair is added only if it fits that rate too. It is not worth a queue to find out if more would. */
const BOTTLENECK_MEMORY_MS = 30_000;
/** A snapshot is cut to whole datagrams, and the next may use what that left. */
const MAX_CARRIED_BYTES = MAX_CHUNK_BYTES;
/** A scene is sent whole if the link carries it in this time. Later snapshots are then left out to pay for it. */
const SCENE_MS = 50;
const RELIABLE_LANE = 0;

/** The way to one player: how much a snapshot may take, and which lane each of its packets goes on. */
export class Outlet {
  /** Undefined for a peer that offers only `send`. */
  readonly linked: LinkedPeer | undefined;
  /** The most that a packet should hold. Only a single larger entry goes beyond it. */
  readonly packetBytes: number;
  /** The largest scene that this snapshot may carry whole, though that be more than `open` allows. */
  sceneBytes = 0;
  readonly #peer: Sender;
  readonly #name: string;
  readonly #spanMs: number;
  #budget: SendBudget | undefined;
  #tokens = 0;
  #allowance = 0;
  #bottleneckBytes = Infinity;
  #bottleneckAgeMs = 0;
  /** For the next packet and those after it. Undefined is the message's own lane, `latest`. */
  #lane: number | undefined;
  #laterLane: number = UNREPAIRED_LANE;

  /** `spanMs` is the time between snapshots. */
  constructor(peer: Sender, name: string, spanMs: number) {
    this.linked = "sendBudget" in peer ? (peer as unknown as LinkedPeer) : undefined;
    this.packetBytes = this.linked ? MAX_CHUNK_BYTES : MAX_PACKET_BYTES;
    this.#peer = peer;
    this.#name = name;
    this.#spanMs = spanMs;
  }

  /** Call once for each snapshot. Returns the bytes that its packets may hold; 0 if it should be left out. */
  open(): number {
    const budget = this.linked?.sendBudget(this.#spanMs);
    const earned = budget ? RATE_SHARE * this.#rateOf(budget) : DEFAULT_BYTES_PER_MS * this.#spanMs;
    this.#budget = budget;
    this.#tokens = Math.min(this.#tokens, MAX_CARRIED_BYTES) + earned;
    // One datagram always passes the window, so that a game goes on while only the way back has stalled.
    const window = budget
      ? Math.max(PAYLOAD_SHARE * budget.windowBytes - budget.queuedBytes, MAX_CHUNK_BYTES)
      : MAX_DEFAULT_BYTES;
    const rate = this.#tokens - (budget?.queuedBytes ?? 0);
    this.#allowance = rate > 0 ? Math.max(MIN_SNAPSHOT_BYTES, Math.min(PAYLOAD_SHARE * rate, window)) : 0;
    this.sceneBytes = Math.max(this.#allowance, budget ? PAYLOAD_SHARE * earned * (SCENE_MS / this.#spanMs) : 0);
    if (budget && this.#allowance === 0) budget.congestion.heldBack = true;
    return Math.floor(this.#allowance);
  }

  /**
   * Congestion control soon tries for much more than a link last carried, which a sender that always has more would
   * turn into a long queue. So this stays near that rate for a while, and then rises ever faster, as CUBIC's window does.
   */
  #rateOf({ rateBytes, bottleneckBytes }: SendBudget): number {
    this.#bottleneckAgeMs = bottleneckBytes > 0 ? 0 : this.#bottleneckAgeMs + this.#spanMs;
    this.#bottleneckBytes = bottleneckBytes || this.#bottleneckBytes;
    return Math.min(rateBytes, this.#bottleneckBytes * (1 + (this.#bottleneckAgeMs / DOUBLING_MS) ** 3));
  }

  /** Picks the lanes for a snapshot of this size. Returns true if FEC covers all of it. */
  plan(bytes: number, heldBack: boolean): boolean {
    const budget = this.#budget;
    if (!budget) return false;
    budget.congestion.heldBack ||= heldBack;
    const knownBytes = this.#bottleneckAgeMs < BOTTLENECK_MEMORY_MS ? this.#bottleneckBytes : Infinity;
    const repairs = !heldBack && REPAIRED_SIZE * bytes <= Math.min(this.#allowance, knownBytes);
    this.#laterLane = repairs ? UNRELIABLE_LANE : UNREPAIRED_LANE;
    // A whole tick in one packet can be replaced by the next while it waits. It must not overtake packets that wait.
    const alone = !heldBack && bytes <= MAX_CHUNK_BYTES && budget.queuedBytes === 0;
    this.#lane = alone ? undefined : bytes >= LONG_BURST * MAX_CHUNK_BYTES ? UNRELIABLE_LANE : this.#laterLane;
    return alone ? this.#spanMs > 1000 / MIN_UNREPAIRED_HERTZ : repairs;
  }

  /** Sends the next packet of the snapshot. */
  send(packet: Uint8Array): void {
    this.#tokens -= packet.length + PACKET_OVERHEAD_BYTES;
    if (this.#lane === undefined) this.#peer.send(this.#name, packet);
    else this.linked?.sendOnLane(this.#lane, this.#name, packet);
    if (this.linked) this.#lane = this.#laterLane;
  }

  /** Sends a message that nothing will follow, reliably if the peer can. */
  sendLast(message: Uint8Array): void {
    if (this.linked) this.linked.sendOnLane(RELIABLE_LANE, this.#name, message);
    else this.#peer.send(this.#name, message);
  }
}
