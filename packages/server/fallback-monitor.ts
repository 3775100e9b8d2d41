import type { Logger } from "../host/index.ts";
import type { RtcAttempt } from "../transports/node.ts";
import { subscriberOf } from "./client-address.ts";
import { type Fallback, likelyCause } from "./fallback-cause.ts";

/** A client gives its first try at WebRTC 8 s and then makes a second, which has opened by now if it can. */
const VERDICT_AFTER_MS = 10_000;
/** How many players are remembered, and how many may await their verdict at once. Any more go unsampled. */
const SAMPLE_SIZE = 32;
/** Fewer than this may well be players whose own networks block UDP. */
const MIN_FALLBACKS = 8;

type Session = RtcAttempt["session"];

/** Warns once when most players who ask for WebRTC stay on WebSocket. It has a timer only for one who has just asked. */
export class FallbackMonitor {
  readonly #logger: Pick<Logger, "warn">;
  readonly #verdictAfterMs: number;
  readonly #seen = new WeakSet<Session>();
  readonly #waiting = new Map<Session, NodeJS.Timeout>();
  /** The latest players, oldest first. */
  readonly #verdicts = new Map<string, Fallback | "webrtc">();
  #hasWorked = false;
  #stopped = false;

  constructor(logger: Pick<Logger, "warn">, handshakeTimeoutMs: number) {
    this.#logger = logger;
    this.#verdictAfterMs = Math.min(VERDICT_AFTER_MS, handshakeTimeoutMs);
  }

  /** The listener of the acceptor's `attempt` event. Only a session's first counts. */
  readonly watch = (attempt: RtcAttempt): void => {
    const { session } = attempt;
    if (this.#stopped || this.#seen.has(session)) return;
    this.#seen.add(session);
    if (this.#waiting.size >= SAMPLE_SIZE) return;
    this.#waiting.set(session, setTimeout(() => this.#judge(attempt), this.#verdictAfterMs).unref());
  };

  stop(): void {
    this.#stopped = true;
    for (const timer of this.#waiting.values()) clearTimeout(timer);
    this.#waiting.clear();
  }

  #judge({ session, link, outsideAddress, announced, portsTooLow }: RtcAttempt): void {
    this.#waiting.delete(session);
    const upgraded = usesWebRtc(session);
    // One who has left might have upgraded yet.
    if (!upgraded && session.state !== "active") return;
    this.#hasWorked ||= upgraded;
    // A school that blocks UDP counts once. A private address may be a proxy's, which stands for any number of networks.
    const player = outsideAddress ? subscriberOf(outsideAddress) : session.id;
    const isOutside = outsideAddress !== undefined;
    const fallback = { announced, portsTooLow, isOutside, wasHeard: link.remoteAddress !== undefined };
    this.#verdicts.delete(player);
    this.#verdicts.set(player, upgraded ? "webrtc" : fallback);
    if (this.#verdicts.size > SAMPLE_SIZE) this.#verdicts.delete(this.#verdicts.keys().next().value as string);
    if (!upgraded) this.#warnIfMany();
  }

  #warnIfMany(): void {
    const fallbacks = [...this.#verdicts.values()].filter((verdict) => verdict !== "webrtc");
    const upgradedEarly = [...this.#waiting.keys()].filter(usesWebRtc).length;
    const players = this.#verdicts.size + upgradedEarly;
    if (fallbacks.length < MIN_FALLBACKS || fallbacks.length <= players / 2) return;
    this.stop();
    const cause = likelyCause(fallbacks, this.#hasWorked || upgradedEarly > 0);
    const count = `${fallbacks.length} of the last ${players} players who tried WebRTC stayed on WebSocket`;
    this.#logger.warn(`Tautline: ${count}. ${cause}. To find out more, run \`npx tautline doctor URL\` from outside`);
  }
}

function usesWebRtc({ link }: Session): boolean {
  return link?.kind === "webrtc";
}
