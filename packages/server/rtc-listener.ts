import { TautlineError } from "../bytes/index.ts";
import type { Acceptor, Signalling } from "../host/index.ts";
import { type Candidate, RtcEndpoint, rtcUnavailableReason } from "../rtc/index.ts";
import { CandidateProvider, RtcAcceptor } from "../transports/node.ts";
import { directUrlOf, serveDirect } from "./direct.ts";
import { loadIdentity } from "./identity.ts";
import { explain } from "./listen-errors.ts";
import type { Settings } from "./options.ts";

/** A server's UDP port. */
export interface RtcListener {
  readonly port: number;
  /** What it has discarded, by cause. */
  readonly drops: Readonly<Record<string, number>>;
  readonly acceptors: readonly Acceptor[];
  /** Set if the server has an `identity`. */
  readonly directUrl?: string;
  /** Starts to take logins that come without HTTP. */
  serve(signalling: Signalling): void;
  close(): Promise<void>;
}

/** Undefined if the server is to serve no WebRTC. */
export async function listenRtc({ host, port }: Candidate, settings: Settings): Promise<RtcListener | undefined> {
  const { transports, logger, limits, identityPath } = settings;
  if (!transports.includes("webrtc")) return undefined;
  const unavailable = rtcUnavailableReason();
  if (unavailable) {
    if (identityPath)
      throw new TautlineError("no-transport", `identity needs WebRTC, and there is none here: ${unavailable}`);
    if (!transports.includes("websocket")) throw new TautlineError("no-transport", `No WebRTC here: ${unavailable}`);
    logger.warn(`Tautline: serving WebSocket only, because WebRTC is unavailable: ${unavailable}`);
    return undefined;
  }
  const identity = identityPath === undefined ? undefined : await loadIdentity(identityPath);
  const options = { port, host: host === "::" ? undefined : host, handshakeTimeoutMs: limits.handshakeTimeoutMs };
  const endpoint = await RtcEndpoint.bind(options).catch((error) => explain(error, "UDP", port));
  try {
    const candidates = await CandidateProvider.create(settings.publicAddresses, { host, port: endpoint.port });
    if (candidates.portsTooLow) {
      const cure = "give listen(), or publicAddress, a port of 1024 or more";
      logger.warn(`Tautline: Chromium may refuse WebRTC to a UDP port below 1024: ${cure}`);
    }
    return {
      port: endpoint.port,
      drops: endpoint.drops,
      acceptors: [new RtcAcceptor(endpoint, candidates)],
      // Asking as a local client would leaves loopback as the last resort, on a machine with no other address.
      directUrl: identity && directUrlOf(candidates.candidates("127.0.0.1"), identity),
      serve: (signalling) => identity && serveDirect(endpoint, identity, signalling),
      close: () => endpoint.close(),
    };
  } catch (error) {
    await endpoint.close();
    throw error;
  }
}
