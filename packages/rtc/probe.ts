// Measures the UDP paths to a server, for `tautline doctor`. It asks only what every released server answers.
import { isIPv6 } from "node:net";
import { TautlineError } from "../bytes/index.ts";
import { dtlsContext } from "./dtls-context.ts";
import { AddressProbe, type CheckCredentials, MAX_CHECK_BYTES } from "./probe-address.ts";
import { ChannelProbe, type ChannelResult, FULL_DATAGRAM_BYTES, MAX_ECHO_BYTES } from "./probe-channel.ts";
import {
  type Candidate,
  createCredentials,
  type Fingerprint,
  OFFER_UFRAG_CHARACTERS,
  parseDescription,
  writeOffer,
} from "./sdp.ts";

/** With UDP's header. */
const IPV4_HEADER_BYTES = 28;
const IPV6_HEADER_BYTES = 48;
/** An echo's request is one empty chunk larger than its answer. */
const ECHO_REQUEST_EXTRA_BYTES = 4;

/** What it takes to be answered by a server's UDP port. */
export interface ProbeAccess extends CheckCredentials {
  readonly fingerprint: Fingerprint;
  readonly sctpPort: number;
  readonly candidates: readonly Candidate[];
}

/** The largest IP packet that arrived, whole or in fragments. With `atLeast`, no larger one could be tried. */
export interface Mtu {
  readonly bytes: number;
  readonly atLeast: boolean;
}

export type PathResult =
  | { readonly outcome: "silent" }
  | { readonly outcome: "unsendable"; readonly error: string }
  | { readonly outcome: "other-source"; readonly source: Candidate }
  | {
      readonly outcome: "answered";
      readonly sent: number;
      /** One for each check that was answered. */
      readonly rttsMs: readonly number[];
      readonly mtuNeeded: number;
      readonly mtuToServer: Mtu;
      /** These two only on the path that the handshake was tried on. */
      readonly handshake?: ChannelResult["outcome"];
      readonly mtuFromServer?: Mtu;
    };

/** An offer for a login, and a function that reads its answer or throws `bad-answer`. */
export function createProbeOffer(): { offer: string; accept(answer: string): ProbeAccess } {
  const local = createCredentials(OFFER_UFRAG_CHARACTERS);
  return {
    offer: writeOffer(local, dtlsContext().sha256),
    accept(answer) {
      const remote = parseDescription(answer, "answer");
      if (remote.candidates.length === 0) throw new TautlineError("bad-answer", "The SDP answer has no address.");
      return { ...remote, username: `${remote.ufrag}:${local.ufrag}` };
    },
  };
}

/** Probes all targets at once. A login has one handshake, which goes to the first of `access.candidates` to answer. */
export async function probePaths(
  access: ProbeAccess,
  targets: readonly Candidate[],
  signal: AbortSignal,
): Promise<PathResult[]> {
  const probes = targets.map((target) => new AddressProbe(target, access, signal));
  let channel: ChannelProbe | undefined;

  const probePath = async (probe: AddressProbe): Promise<PathResult> => {
    const rttMs = await probe.knock();
    if (rttMs === undefined) {
      if (probe.strayedFrom) return { outcome: "other-source", source: probe.strayedFrom };
      return probe.sendError ? { outcome: "unsendable", error: probe.sendError } : { outcome: "silent" };
    }
    let handshake: Promise<ChannelResult> | undefined;
    if (!channel && access.candidates.includes(probe.target)) {
      channel = new ChannelProbe(probe, access, signal);
      handshake = channel.run(rttMs);
    }
    const series = await probe.series();
    const sentBytes = await probe.largestSent(rttMs);
    return { outcome: "answered", ...series, ...sizes(probe.target, sentBytes, await handshake) };
  };

  try {
    return await Promise.all(probes.map(probePath));
  } finally {
    channel?.close();
    await Promise.all(probes.map((probe) => probe.close()));
  }
}

function sizes({ host }: Candidate, sentBytes: number, channel: ChannelResult | undefined) {
  const headerBytes = isIPv6(host) ? IPV6_HEADER_BYTES : IPV4_HEADER_BYTES;
  const mtu = (bytes: number, maxBytes: number): Mtu => ({ bytes: bytes + headerBytes, atLeast: bytes >= maxBytes });
  // An echo is only as large as what could be sent.
  const maxEchoBytes = Math.min(MAX_ECHO_BYTES, sentBytes - 2 * ECHO_REQUEST_EXTRA_BYTES);
  return {
    mtuNeeded: FULL_DATAGRAM_BYTES + headerBytes,
    mtuToServer: mtu(sentBytes, MAX_CHECK_BYTES),
    handshake: channel?.outcome,
    mtuFromServer: channel?.outcome === "secured" ? mtu(channel.largestBytes, maxEchoBytes) : undefined,
  };
}
