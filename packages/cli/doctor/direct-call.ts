import { type DirectAddress, writeDirectAnswer } from "../../client/embed.ts";
import { decodeJson, Exchange, isSignalling, toDatagram } from "../../core/index.ts";
import { createOffer } from "../../rtc/index.ts";
import { nodeRuntime as runtime } from "../../runtime/node.ts";
import type { Plan, RequestFailure } from "./measurements.ts";
import { refused } from "./refusals.ts";
import { encodeHello, type Greeting, MAX_REPLY_BYTES } from "./signalling.ts";

type Result = { readonly outcome: "accepted"; readonly key: unknown } | RequestFailure;

/** What the POST is to other servers: one request and its reply, on a channel that is opened for them and closed after. */
export function callDirectly(server: DirectAddress, hello: Greeting, plan: Plan): Promise<Result> {
  return new Promise((resolve) => {
    const finish = (result: Result): void => {
      clearTimeout(timer);
      plan.signal.removeEventListener("abort", interrupt);
      exchange.close();
      link.close();
      resolve(result);
    };
    const fail = (error: string): void => finish({ outcome: "unanswered", stage: "channel", error });
    const interrupt = (): void => fail("interrupted");
    const exchange = new Exchange({
      runtime,
      transmit: (datagram) => link.send(toDatagram(datagram)),
      accepts: (sizeBytes) => sizeBytes <= MAX_REPLY_BYTES,
      received(reply) {
        const fields = decodeJson(reply);
        finish("code" in fields ? refused(fields, plan) : { outcome: "accepted", key: fields.key });
      },
    });
    const { offer, link, acceptAnswer } = createOffer(
      {
        // A channel opens only once DTLS has checked the fingerprint, so the token goes to nobody else.
        linkOpened: () => exchange.send(encodeHello(hello)),
        linkMessage(_, bytes, start, end) {
          if (isSignalling(bytes, start, end)) exchange.receive(bytes.subarray(start, end));
        },
        linkEnded: (_, why) => fail(why),
      },
      { handshakeTimeoutMs: plan.timeoutMs },
    );
    const timer = setTimeout(() => fail("timeout"), plan.timeoutMs);
    plan.signal.addEventListener("abort", interrupt);
    acceptAnswer(writeDirectAnswer(offer, server, runtime));
  });
}
