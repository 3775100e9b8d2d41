import { type Candidate, joinHostPort } from "../../rtc/index.ts";
import { isLoopback, type Mtu } from "../../rtc/probe.ts";
import { type Finding, note, problem } from "./findings.ts";
import type { MeasuredPath, UdpAddress } from "./measurements.ts";
import { isPrivate } from "./targets.ts";

/** Of round trips. Below this, repair hides loss at little cost. */
const HIGH_LOSS_SHARE = 0.05;
/** Chromium dials no lower UDP port, but for these two on a public address. */
const LOWEST_PORT = 1024;
const WEB_PORTS = [80, 443];

type Answering = UdpAddress & MeasuredPath;

export const nameOf = ({ host, port }: Candidate): string => joinHostPort(host, port);
const namesOf = (addresses: readonly Candidate[]): string => addresses.map(nameOf).join(", ");
const answers = (address: UdpAddress): address is Answering => address.outcome === "answered";

/** A lower bound below what is needed comes with an upper one: a packet of that size was tried, and did not arrive. */
export function describeMtu({ bytes, atLeast }: Mtu, neededBytes: number): string {
  if (!atLeast) return `${bytes} B`;
  return bytes < neededBytes ? `${bytes} to ${neededBytes - 1} B` : `at least ${bytes} B`;
}

/** True if a DataChannel opens on this address and carries a full datagram both ways. */
export function carriesChannel(address: UdpAddress): boolean {
  return answers(address) && address.handshake === "secured" && !isNarrow(address);
}

/** `serverHost` is the IP address that the server's URL led to. */
export function diagnoseUdp(addresses: readonly UdpAddress[], serverHost: string): Finding[] {
  const announced = addresses.filter((address) => address.announced);
  const answering = announced.filter(answers);
  if (answering.length === 0) return [diagnoseNoAnswer(addresses, serverHost), ...diagnosePorts(announced)];

  const findings = [...answering.flatMap(diagnosePath), ...diagnosePorts(answering)];
  if (!isPrivate(serverHost) && answering.every(({ host }) => isPrivate(host))) {
    findings.push(
      problem(
        "address-private",
        `Only private addresses answered (${namesOf(answering)}). This machine reaches them, and players on the internet do not.`,
        "Set `publicAddress` to the server's public IP address, and run the doctor from outside.",
      ),
    );
  }
  // Beside an address that works, these cost a player only some checks.
  findings.push(...announced.flatMap(diagnoseSource).map(asNote));
  const silent = announced.filter(({ outcome }) => outcome === "silent");
  if (silent.length > 0) {
    findings.push(
      note(
        "address-silent",
        `The server also announces ${namesOf(silent)}, which gave no answer here.`,
        "None is needed if that is for another network. Otherwise open its port, or set `publicAddress` without it.",
      ),
    );
  }
  return findings;
}

function diagnoseNoAnswer(addresses: readonly UdpAddress[], serverHost: string): Finding {
  const announced = addresses.filter((address) => address.announced);
  const [strayed] = announced.flatMap(diagnoseSource);
  if (strayed) return strayed;
  const names = namesOf(announced) || "no address";
  const real = addresses.find(({ outcome }) => outcome === "answered" || outcome === "other-source");
  if (isLoopback(serverHost) && announced.every(({ outcome }) => outcome === "not-tried")) {
    return problem(
      "webrtc-untested",
      `The server announces ${names}. From a URL on loopback, the doctor and Node clients dial only loopback.`,
      `Run the doctor with the address that players use.${real ? ` To play on this machine alone, set \`publicAddress: "${nameOf(real)}"\`.` : ""}`,
    );
  }
  const onlyPrivate = !isPrivate(serverHost) && announced.every(({ host }) => isPrivate(host));
  const fault = onlyPrivate
    ? `The server announces only private addresses (${names}), which cannot be reached from outside.`
    : `The server announces ${names}, where nothing answered.`;
  if (real) {
    const message = `${fault} It does answer UDP at the URL's own host, on ${nameOf(real)}.`;
    return problem(
      onlyPrivate ? "address-private" : "address-wrong",
      message,
      `Set \`publicAddress: "${nameOf(real)}"\`.`,
    );
  }

  const port = [...new Set(announced.map(({ port }) => port))].join(" and ");
  const open = `Open UDP port ${port} in the machine's firewall and the provider's, and forward it through any NAT. Docker needs "/udp" after the published port, and an HTTP proxy passes no UDP.`;
  if (onlyPrivate) {
    const cure = `Set \`publicAddress\` to the machine's public IP address, which is ${serverHost} unless that is a proxy's. ${open}`;
    return problem("address-private", `${fault} UDP to the URL's own host got no answer either.`, cure);
  }
  const unsent = announced.flatMap((address) =>
    address.outcome === "unsendable" ? [` This machine could not send to ${nameOf(address)} (${address.error}).`] : [],
  );
  const elsewhere = announced.some(({ host }) => host === serverHost)
    ? ""
    : ` The URL leads to ${serverHost}, which is not announced and gave no answer either: check \`publicAddress\` too.`;
  return problem(
    "udp-blocked",
    `No UDP came back from ${names}.${unsent.join("")}`,
    `${open}${elsewhere} If the port is open, try from another network: this one may block UDP.`,
  );
}

function diagnoseSource(address: UdpAddress): Finding[] {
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
function diagnosePath(path: Answering): Finding[] {
  const { sent, lost, handshake, mtuToServer, mtuFromServer, mtuNeeded } = path;
  // The server answers no checks after this, so the other figures mean nothing.
  if (handshake === "refused") {
    return [
      problem(
        "wrong-fingerprint",
        `${nameOf(path)} answered, and the DTLS handshake was refused: its certificate is not the one that was promised.`,
        "Check that nothing between here and the server intercepts DTLS.",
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

function diagnosePorts(addresses: readonly UdpAddress[]): Finding[] {
  const isLow = ({ host, port }: Candidate): boolean =>
    port < LOWEST_PORT && (isPrivate(host) || !WEB_PORTS.includes(port));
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

function asNote({ code, message, cure }: Finding): Finding {
  return note(code, message, cure);
}
