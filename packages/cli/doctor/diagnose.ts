import { isDirect } from "../../client/embed.ts";
import { isLoopback, splitHostPort } from "../../rtc/index.ts";
import { diagnoseRequest } from "./diagnose-login.ts";
import { carriesChannel } from "./diagnose-path.ts";
import { diagnoseDirectUdp, diagnoseUdp } from "./diagnose-udp.ts";
import { type Finding, note, problem, REPORT_VERSION, type Report } from "./findings.ts";
import type { Accepted, Measurements, RtcResult, SocketResult, UdpAddress } from "./measurements.ts";

/** Judges what was measured. */
export function diagnose(measurements: Measurements): Report {
  const { url, login, webrtc } = measurements;
  const all: Finding[] = [];
  if (login.outcome !== "accepted" && login.outcome !== "not-tried") all.push(diagnoseRequest(login, new URL(url)));
  if (isDirect(url)) all.push(...diagnoseRtc(webrtc, diagnoseDirectUdp));
  else if (login.outcome === "accepted") all.push(...diagnoseSession(measurements, login));
  const problems = all.filter(({ severity }) => severity === "problem");
  const findings = [...problems, ...all.filter(({ severity }) => severity === "note")];
  const transport = problems.some(({ code }) => code === "cors-blocked") ? null : bestTransport(measurements);
  const verdict = transport === null ? "cannot-connect" : problems.length > 0 ? "degraded" : "healthy";
  return { version: REPORT_VERSION, verdict, transport, findings, ...measurements };
}

function bestTransport({ login, webrtc, websocket }: Measurements): Report["transport"] {
  if (login.outcome !== "accepted") return null;
  if (webrtc?.outcome === "probed" && webrtc.addresses.some(carriesChannel)) return "webrtc";
  return websocket?.outcome === "open" ? "websocket" : null;
}

function diagnoseSession(measurements: Measurements, login: Accepted): Finding[] {
  const { webrtc, websocket } = measurements;
  const page = diagnosePage(measurements, login);
  const lost = diagnoseLogout(measurements, login);
  // A server stops answering for a login that it has ended, which would pass for loss or a blocked port.
  if (lost?.code === "login-ended") return [lost, ...page];
  const socket = lost && websocket?.outcome !== "not-offered" ? [] : diagnoseSocket(websocket);
  const rtc = diagnoseRtc(webrtc, (addresses) => diagnoseUdp(addresses, login.address));
  return [...(lost ? [lost] : []), ...rtc, ...socket, ...page];
}

/** The logout is the second request of a login, and so shows whether a player's later ones would arrive. */
function diagnoseLogout({ logout }: Measurements, { node }: Accepted): Finding | undefined {
  if (!logout || logout.outcome === "accepted") return undefined;
  if (logout.outcome === "refused" && logout.code === "resume-refused") {
    return problem(
      "not-sticky",
      "A later request reached a server that does not know this login, so a WebSocket or a reconnection may fail.",
      "Unless the server has just restarted, several processes share this address. Give each its own, or make the load balancer keep a player on one.",
    );
  }
  if (logout.outcome === "refused") {
    return problem(
      "login-ended",
      `The server ended the login before the doctor had finished (${logout.code}), so the figures may be wrong.`,
      "Run the doctor again. It needs a `limits.handshakeTimeoutMs` of 10,000, the default, or more.",
    );
  }
  if (node) {
    return problem(
      "node-unreachable",
      `The node that took the login gives ${node} as its own address, and that does not lead to it.`,
      `Set its \`cluster.url\` to an address that players can reach. To learn more, run the doctor with ${node}.`,
    );
  }
  return problem(
    "login-ended",
    "The server took the login, and no longer answered a few seconds later, so the figures may be wrong.",
    "See in its log whether it crashed or restarted, and run the doctor again.",
  );
}

function diagnoseRtc(webrtc: RtcResult | undefined, judge: (addresses: readonly UdpAddress[]) => Finding[]): Finding[] {
  switch (webrtc?.outcome) {
    case undefined:
      return [];
    case "probed":
      return judge(webrtc.addresses);
    case "not-offered":
      return [
        problem(
          "webrtc-not-offered",
          "The server offers no WebRTC. On a WebSocket, one lost packet holds up every message behind it.",
          'Put "webrtc" in its `transports`. If it is there, the server has logged why it is "serving WebSocket only".',
        ),
      ];
    case "unavailable-here":
      return [
        problem(
          "webrtc-untested",
          `This machine cannot try WebRTC: ${webrtc.reason}`,
          "Run the doctor with an official build of Node.",
        ),
      ];
    case "bad-answer":
      return [problem("webrtc-bad-answer", webrtc.reason, "Make the proxy pass the server's answer as it is.")];
  }
}

function diagnoseSocket(socket: SocketResult | undefined): Finding[] {
  if (!socket || socket.outcome === "open") return [];
  const effect = "Players whose network blocks UDP cannot connect.";
  if (socket.outcome === "not-offered") {
    const cure = 'Put "websocket" in its `transports`.';
    return [note("websocket-not-offered", `The server offers no WebSocket. ${effect}`, cure)];
  }
  const fault =
    socket.outcome === "not-upgraded"
      ? `was answered with HTTP ${socket.status} instead of an upgrade`
      : `${socket.upgraded ? "opened, and carried nothing" : "did not open"} (${socket.error})`;
  const cures = [
    'Make the proxy pass WebSocket upgrades, with their Sec-WebSocket-Protocol header. In nginx: `proxy_http_version 1.1;`, `proxy_set_header Upgrade $http_upgrade;` and `proxy_set_header Connection "upgrade";`.',
    "With your own HTTP server, pass upgrades to `server.handleUpgrade`, and let no other WebSocket library answer them.",
  ];
  return [problem("websocket-blocked", `The login passed, but the WebSocket ${fault}. ${effect}`, cures.join(" "))];
}

/** What a browser would hold against the server, and Node does not. */
function diagnosePage({ url, origin }: Measurements, { allowOrigin }: Accepted): Finding[] {
  const server = new URL(url);
  const findings: Finding[] = [];
  if (origin && origin !== server.origin && allowOrigin !== "*" && allowOrigin !== origin) {
    findings.push(
      problem(
        "cors-blocked",
        `A page at ${origin} may not read the login's answer, whose Access-Control-Allow-Origin is ${allowOrigin ? `"${allowOrigin}"` : "missing"}.`,
        "Tautline sets that header itself. Make the proxy neither remove it nor add another.",
      ),
    );
  }
  if (server.protocol === "http:" && !isLoopback(splitHostPort(server.hostname).host)) {
    findings.push(
      note(
        "plain-http",
        "This is an http address: a page that is served over https cannot use it, and the token travels unencrypted.",
        "Serve it over https, in Node or behind a proxy.",
      ),
    );
  }
  return findings;
}
