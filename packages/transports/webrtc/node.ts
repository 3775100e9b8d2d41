import { EventEmitter } from "eventemitter3";
import { TautlineError } from "../../bytes/index.ts";
import { type Link, Refusal } from "../../core/index.ts";
import type { Acceptor, Caller } from "../../host/index.ts";
import { type Candidate, createOffer, type Offer, type RtcEndpoint, rtcUnavailableReason } from "../../rtc/index.ts";
import type { Connector } from "../connector.ts";
import { outsideAddressOf } from "./address-scope.ts";
import { WEBRTC } from "./browser.ts";
import type { CandidateProvider } from "./candidate-provider.ts";

export const nodeRtcConnector: Connector = {
  ...WEBRTC,
  dial(add) {
    if (rtcUnavailableReason()) return undefined;
    let dialled!: Offer;
    // Node has no Worker to wait for, so the link is opened inside this call.
    add({
      open(listener) {
        dialled = createOffer(listener);
        return dialled.link;
      },
    });
    return {
      offer: dialled.offer,
      proceed: ({ hostname }, _key, answer) =>
        dialled.acceptAnswer(answer, hostname === "localhost" ? "127.0.0.1" : hostname),
    };
  },
};

type Session = Parameters<NonNullable<Acceptor["answer"]>>[1];

/** An offer that has been answered. */
export interface RtcAttempt {
  readonly session: Session;
  /** It has a `remoteAddress` once a check has arrived. */
  readonly link: Link;
  readonly announced: readonly Candidate[];
  /** True if Chromium takes none of the announced ports. */
  readonly portsTooLow: boolean;
  /** Undefined for a player on the server's own network. */
  readonly outsideAddress: string | undefined;
}

/** Turns offers into links. */
export class RtcAcceptor extends EventEmitter<{ attempt: (attempt: RtcAttempt) => void }> implements Acceptor {
  readonly kind = WEBRTC.kind;
  readonly #endpoint: RtcEndpoint;
  readonly #candidates: CandidateProvider;

  constructor(endpoint: RtcEndpoint, candidates: CandidateProvider) {
    super();
    this.#endpoint = endpoint;
    this.#candidates = candidates;
  }

  answer(offer: string, session: Session, caller: Caller): string {
    const outsideAddress = outsideAddressOf(caller);
    const announced = this.#candidates.candidates(caller.localAddress, outsideAddress !== undefined);
    try {
      const { answer, link } = this.#endpoint.accept(offer, announced, session);
      session.addLink(link);
      this.emit("attempt", { session, link, announced, outsideAddress, portsTooLow: this.#candidates.portsTooLow });
      return answer;
    } catch (error) {
      const isClientsFault = error instanceof TautlineError && error.code === "bad-offer";
      throw isClientsFault ? new Refusal(error.code, error.message) : error;
    }
  }
}
