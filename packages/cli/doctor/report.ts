import { describeMtu, nameOf } from "./diagnose-path.ts";
import type { Finding, Report } from "./findings.ts";
import type { RoundTrip, RtcResult, SocketResult, UdpAddress } from "./measurements.ts";

/** Fits the narrowest usual terminal. */
const LINE_CHARACTERS = 80;
const LABEL_CHARACTERS = 11;
const TRANSPORT_NAMES = { webrtc: "WebRTC", websocket: "WebSocket" };
const HANDSHAKES = { secured: "DTLS handshake done", stalled: "handshake stalled", refused: "handshake refused" };

/** The report for people: what was measured, then each finding, and the verdict last, where the eye lands. */
export function describeReport(report: Report): string {
  const { url, login, websocket, webrtc, findings } = report;
  const accepted = login.outcome === "accepted";
  const rows = [
    row("Server", [url]),
    row(
      "Login",
      accepted
        ? [`accepted by ${login.node ?? login.address} in ${login.ms} ms`]
        : [login.outcome === "not-tried" ? "not tried" : "failed"],
    ),
    ...(websocket ? [row("WebSocket", [describeSocket(websocket)])] : []),
    ...(webrtc ? [row("WebRTC", describeRtc(webrtc))] : []),
  ];
  return [rows.join("\n"), ...findings.map(describeFinding), describeVerdict(report)].join("\n\n");
}

function row(label: string, lines: string[]): string {
  return lines.map((line, at) => (at === 0 ? label : "").padEnd(LABEL_CHARACTERS) + line).join("\n");
}

function describeRoundTrip({ min, median, max }: RoundTrip): string {
  return `round trip ${median.toFixed(1)} ms (${min.toFixed(1)} to ${max.toFixed(1)})`;
}

function describeSocket(socket: SocketResult): string {
  if (socket.outcome === "open") return `opens, ${describeRoundTrip(socket.rttMs)}`;
  return socket.outcome === "not-offered" ? "not offered" : "failed";
}

function describeRtc(webrtc: RtcResult): string[] {
  if (webrtc.outcome === "probed") return webrtc.addresses.flatMap(describeAddress);
  return [webrtc.outcome === "not-offered" ? "not offered" : "not tried"];
}

function describeAddress(address: UdpAddress): string[] {
  const name = `${nameOf(address)}${address.announced ? "" : " (not announced)"}`;
  switch (address.outcome) {
    case "not-tried":
      return [`${name} was not tried`];
    case "silent":
      return [`${name} does not answer`];
    case "unsendable":
      return [`${name} cannot be sent to from here (${address.error})`];
    case "other-source":
      return [`${name} answers from ${nameOf(address.source)}`];
    case "answered": {
      const { rttMs, sent, lost, handshake, mtuToServer, mtuFromServer, mtuNeeded } = address;
      if (handshake === "refused") return [`${name} answers, ${HANDSHAKES.refused}`];
      return [
        `${name} answers${handshake ? `, ${HANDSHAKES[handshake]}` : ""}`,
        `  ${rttMs ? `${describeRoundTrip(rttMs)}, ` : ""}${lost} of ${sent} lost`,
        `  MTU to the server    ${describeMtu(mtuToServer, mtuNeeded)} (${mtuNeeded} needed)`,
        ...(mtuFromServer ? [`  MTU from the server  ${describeMtu(mtuFromServer, mtuNeeded)}`] : []),
      ];
    }
  }
}

function describeFinding({ severity, code, message, cure }: Finding): string {
  return [`${severity === "problem" ? "Problem" : "Note"}: ${code}`, wrap(message), wrap(`Cure: ${cure}`)].join("\n");
}

function describeVerdict({ verdict, transport }: Report): string {
  if (!transport) return "Cannot connect.";
  return `${verdict === "healthy" ? "Healthy" : "Degraded"}: a player here connects over ${TRANSPORT_NAMES[transport]}.`;
}

/** Indents a paragraph and breaks it at spaces, but not inside backticks, which hold what people copy. */
function wrap(text: string): string {
  const lines = [" "];
  for (const word of text.match(/(?:`[^`]*`|\S)+/g) ?? []) {
    const line = lines[lines.length - 1];
    if (line.length + 1 + word.length > LINE_CHARACTERS && line !== " ") lines.push(`  ${word}`);
    else lines[lines.length - 1] = `${line} ${word}`;
  }
  return lines.join("\n");
}
