import { type Finding, problem } from "./findings.ts";
import type { RequestFailure, Unanswered } from "./measurements.ts";
import { cureFor, isKnownRefusal } from "./refusals.ts";

const UNKNOWN_ISSUER = "is not signed by an authority that is trusted here, or lacks its intermediate certificates";
/** What is wrong with a certificate, by Node's code. */
const CERTIFICATE_FAULTS: Record<string, string | undefined> = {
  CERT_HAS_EXPIRED: "has expired",
  CERT_NOT_YET_VALID: "is not valid yet, or this machine's clock is wrong",
  ERR_TLS_CERT_ALTNAME_INVALID: "is for another name",
  DEPTH_ZERO_SELF_SIGNED_CERT: "is self-signed",
  SELF_SIGNED_CERT_IN_CHAIN: UNKNOWN_ISSUER,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: UNKNOWN_ISSUER,
  UNABLE_TO_GET_ISSUER_CERT_LOCALLY: UNKNOWN_ISSUER,
};
const GATEWAY_STATUSES = [502, 503, 504];

/** Why a signalling request to `url` failed. */
export function diagnoseRequest(failure: RequestFailure, url: URL): Finding {
  if (failure.outcome === "unanswered") return diagnoseSilence(failure, url);
  if (failure.outcome === "refused") {
    const { code, message } = failure;
    const why = message && message !== code ? `${code} (${message})` : code;
    return problem(
      `login-${isKnownRefusal(code) ? code : "refused"}`,
      `The server refused the login: ${why}.`,
      cureFor(code),
    );
  }
  const { status, location } = failure;
  if (location && status >= 300 && status < 400) {
    return problem(
      "redirected",
      `The login was redirected (${status}) to ${location}. A WebSocket follows no redirect, and the doctor sends its token nowhere else.`,
      "Give players and the doctor the final address, without /tautline at its end.",
    );
  }
  const answered = `${url.host} answered the login with HTTP ${status}, and not as Tautline does.`;
  return GATEWAY_STATUSES.includes(status)
    ? problem(
        "not-tautline",
        `${answered} That is a proxy that cannot reach the server behind it.`,
        "Check that the game server is running, and that the proxy has its address and port.",
      )
    : problem(
        "not-tautline",
        answered,
        `Check the URL's scheme, port and path. A POST to ${url.pathname.replace(/\/$/, "")}/tautline must reach the game server: see the proxy's routes and access rules, and \`path\` in listen().`,
      );
}

function diagnoseSilence({ stage, error }: Unanswered, { hostname, port, protocol }: URL): Finding {
  const tcp = `TCP port ${port || (protocol === "https:" ? 443 : 80)} of ${hostname}`;
  if (stage === "channel") {
    return problem(
      "login-unanswered",
      `The path works, and the login on it got no answer (${error}).`,
      "Run the doctor again, and check that the server's `authenticate` returns.",
    );
  }
  if (stage === "dns") {
    return problem(
      "dns-failed",
      `The name ${hostname} does not resolve (${error}).`,
      "Check its spelling, its A or AAAA record, and that this machine can reach its DNS server.",
    );
  }
  if (stage === "tcp") {
    if (error === "ECONNREFUSED") {
      return problem(
        "tcp-refused",
        `${tcp} refused the connection: nothing listens there.`,
        "Start the server, and check the URL's port, which for a server is 9208 by default. A server that listens on 127.0.0.1 can be reached only from its own machine, and Docker must publish the port.",
      );
    }
    const cure = "Check the address, that the machine is up, and that every firewall on the way opens the port.";
    return error === "timeout" || error === "ETIMEDOUT"
      ? problem("tcp-timeout", `${tcp} did not answer in time.`, cure)
      : problem("tcp-failed", `${tcp} cannot be reached (${error}).`, cure);
  }
  if (stage === "http") {
    return problem(
      "http-failed",
      `${tcp} took the connection, and gave no HTTP answer (${error}).`,
      error === "timeout"
        ? "Check that the server is not stuck, and that its `authenticate` returns."
        : "Check that this is the game server's port, and that it is running behind any proxy. If the port speaks TLS, use https://.",
    );
  }
  const fault = CERTIFICATE_FAULTS[error] ?? (error.includes("CERT") ? "is not accepted" : undefined);
  return fault
    ? problem(
        "tls-certificate",
        `The TLS certificate of ${hostname} ${fault} (${error}).`,
        "Serve a current certificate for this name, with its whole chain. For an authority of your own, set NODE_EXTRA_CA_CERTS.",
      )
    : problem(
        "tls-failed",
        `${tcp} took the connection, and TLS failed (${error}).`,
        "If the port speaks plain HTTP, use http://. Otherwise check that it has a certificate for this name.",
      );
}
