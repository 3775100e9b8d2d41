import { type Candidate, joinHostPort } from "../../rtc/index.ts";
import type { Mtu } from "../../rtc/probe.ts";
import { isPublicIp } from "../../transports/node.ts";
import { type Finding, note, problem } from "./findings.ts";
import type { MeasuredPath, UdpAddress } from "./measurements.ts";

/** Of round trips. Below this, repair hides loss at little cost. */
const HIGH_LOSS_SHARE = 0.05;
/** Chromium dials no lower UDP port, but for these two on a public address. */
const LOWEST_PORT = 1024;
const WEB_PORTS = [80, 443];

type Answering = UdpAddress & MeasuredPath;

export const nameOf = ({ host, port }: Candidate): string => joinHostPort(host, port);
export const namesOf = (addresses: readonly Candidate[]): string => addresses.map(nameOf).join(", ");
export const answers = (address: UdpAddress): address is Answering => address.outcome === "answered";

/** A lower bound below what is needed comes with an upper one: a packet of that size was tried, and did not arrive. */
export function describeMtu({ bytes, atLeast }: Mtu, neededBytes: number): string {
  if (!atLeast) return `${bytes} B`;
  return bytes < neededBytes ? `${bytes} to ${neededBytes - 1} B` : `at least ${bytes} B`;
}

/** True if a DataChannel opens on this address and carries a full datagram both ways. */
export function carriesChannel(address: UdpAddress): boolean {
  return answers(address) && address.handshake === "secured" && !isNarrow(address);
}

export function diagnoseSource(address: UdpAddress): Finding[] {
  if (address.outcome !== "other-source") return [];
  const source = nameOf(address.source);
  return [
    problem(
      "reply-source",
      `UDP sent to ${nameOf(address)} is answered from ${source}, and browsers discard such answers.`,
      `Give listen() the \`host\` that this UDP arrives at, or set \`publicAddress: "${source}"\` if players can reach that. Behind a NAT, make it send replies from the address and port that it forwards.`,
    ),
  ];
}

/** A fault of a path other than the one that a client would take is only a note. */
export function diagnosePath(path: Answering): Finding[] {
  const { sent, lost, handshake, mtuToServer, mtuFromServer, mtuNeeded } = path;
  // The server answers no checks after this, so the other figures mean nothing.
  if (handshake === "refused") {
    return [
      problem(
        "wrong-fingerprint",
        `${nameOf(path)} answered, and the DTLS handshake was refused: its certificate is not the one that was promised.`,
        "With a direct URL, use the server's present `directUrl`, which changes if its identity file is lost. Otherwise something on the way intercepts DTLS.",
      ),
    ];
  }
  const findings: Finding[] = [];
  if (isNarrow(path)) {
    const back = mtuFromServer ? ` and ${describeMtu(mtuFromServer, mtuNeeded)} from it` : "";
    findings.push(
      problem(
        "narrow-path",
        `The path to ${nameOf(path)} is too narrow: it carries packets of ${describeMtu(mtuToServer, mtuNeeded)} to the server${back}, and WebRTC needs ${mtuNeeded} B both ways.`,
        `Raise the MTU of the VPN, tunnel or container network on the way to ${mtuNeeded} or more. Run the doctor from another network to learn which end it is at.`,
      ),
    );
  } else if (handshake === "stalled") {
    findings.push(
      problem(
        "handshake-failed",
        `${nameOf(path)} answers ICE checks, and the handshake after them did not finish.`,
        "Look for a firewall that passes STUN and drops DTLS, heavy loss, or a path so narrow that not even the handshake fits.",
      ),
    );
  }
  if (lost >= HIGH_LOSS_SHARE * sent) {
    findings.push(
      problem(
        "high-loss",
        `${lost} of ${sent} round trips to ${nameOf(path)} were lost, on the way there or back.`,
        "Run the doctor from another network. If the loss stays, look at the server's link, its CPU, and any limit on the rate of UDP.",
      ),
    );
  }
  return handshake ? findings : findings.map(asNote);
}

export function diagnosePorts(addresses: readonly UdpAddress[]): Finding[] {
  const isLow = ({ host, port }: Candidate): boolean =>
    port < LOWEST_PORT && (!isPublicIp(host) || !WEB_PORTS.includes(port));
  if (addresses.length === 0 || !addresses.every(isLow)) return [];
  return [
    problem(
      "udp-port-low",
      `Chromium refuses WebRTC to a UDP port below ${LOWEST_PORT}, as in ${namesOf(addresses)}.`,
      `Give listen(), or \`publicAddress\`, a port of ${LOWEST_PORT} or more.`,
    ),
  ];
}

function isNarrow({ mtuToServer, mtuFromServer, mtuNeeded }: MeasuredPath): boolean {
  return Math.min(mtuToServer.bytes, mtuFromServer?.bytes ?? Infinity) < mtuNeeded;
}

export function asNote({ code, message, cure }: Finding): Finding {
  return note(code, message, cure);
}
