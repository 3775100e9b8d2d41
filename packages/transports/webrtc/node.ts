import { TautlineError } from "../../bytes/index.ts";
import { Refusal } from "../../core/index.ts";
import type { Acceptor } from "../../host/index.ts";
import { createOffer, type Offer, type RtcEndpoint, rtcUnavailableReason } from "../../rtc/index.ts";
import type { Connector } from "../connector.ts";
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

export function rtcAcceptor(endpoint: RtcEndpoint, candidates: CandidateProvider): Acceptor {
  return {
    kind: WEBRTC.kind,
    answer(offer, session, { localAddress }) {
      try {
        const { answer, link } = endpoint.accept(offer, candidates.candidates(localAddress), session);
        session.addLink(link);
        return answer;
      } catch (error) {
        const isClientsFault = error instanceof TautlineError && error.code === "bad-offer";
        throw isClientsFault ? new Refusal(error.code, error.message) : error;
      }
    },
  };
}
