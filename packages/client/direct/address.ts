import { describe, TautlineError } from "../../bytes/index.ts";
import { DIRECT_UFRAG_PREFIX, type Runtime } from "../../core/index.ts";

/** Every check repeats the ufrag, and earns the server three times its size. This many pay for four ClientHellos. */
const UFRAG_RANDOM_BYTES = 42;
/** Host type, highest local preference, component 1 (RFC 8445, 5.1.2.1). */
const TOP_PRIORITY = 0x7effffff;

/** What a server's `directUrl` says. */
export interface DirectAddress {
  /** An IP literal, with brackets if it is IPv6. */
  readonly host: string;
  readonly port: number;
  /** The SHA-256 of the server's certificate, in lower-case hex. */
  readonly fingerprint: string;
}

/** Throws `bad-url`, naming the part that is wrong. */
export function parseDirectUrl(url: string | URL): DirectAddress {
  const refuse = (fault: string): never => {
    const cure = "copy the whole of server.directUrl, which is like tautline://203.0.113.7:9208/<64 hex digits>";
    throw new TautlineError("bad-url", `${describe(String(url))} ${fault}: ${cure}`);
  };
  const text = String(url).trim().toLowerCase();
  const [, name, port, path = ""] =
    /^tautline:\/\/(\[[^\]]*\]|[^:/]*)(?::([^/]*))?(?:\/(.*?)\/*)?$/.exec(text) ?? refuse("is not a direct URL");
  const host = ipLiteral(name) ?? refuse("has no IP address (a name will not do, and IPv6 needs brackets)");
  if (!/^[1-9]\d*$/.test(port) || Number(port) > 0xffff) refuse("has no port from 1 to 65535");
  const fingerprint = path.replaceAll(":", "");
  if (!/^[\da-f]{64}$/.test(fingerprint)) refuse("does not end in a fingerprint");
  return { host, port: Number(port), fingerprint };
}

/** The answer that the server would have given to `offer`. Its ufrag is its password too, so that a check tells it both. */
export function writeDirectAnswer(offer: string, { host, port, fingerprint }: DirectAddress, runtime: Runtime): string {
  const random = Array.from(runtime.randomBytes(UFRAG_RANDOM_BYTES), (byte) => byte.toString(16).padStart(2, "0"));
  const ufrag = DIRECT_UFRAG_PREFIX + random.join("");
  const mid = /^a=mid:(\S+)/m.exec(offer)?.[1];
  const ip = host.replace(/[[\]]/g, "");
  return [
    "v=0",
    "o=- 1 1 IN IP4 0.0.0.0",
    "s=-",
    "t=0 0",
    `a=group:BUNDLE ${mid}`,
    "a=ice-lite",
    `m=application ${port} UDP/DTLS/SCTP webrtc-datachannel`,
    `c=IN IP${ip === host ? 4 : 6} ${ip}`,
    `a=mid:${mid}`,
    `a=ice-ufrag:${ufrag}`,
    `a=ice-pwd:${ufrag}`,
    `a=fingerprint:sha-256 ${fingerprint.toUpperCase().replace(/..\B/g, "$&:")}`,
    "a=sctp-port:5000",
    "a=max-message-size:2048",
    "a=setup:active",
    `a=candidate:1 1 udp ${TOP_PRIORITY} ${ip} ${port} typ host`,
    "a=end-of-candidates",
    "",
  ].join("\r\n");
}

function ipLiteral(name: string): string | undefined {
  try {
    const { hostname } = new URL(`http://${name}`);
    // A URL would take "1.2" or "010.0.0.1" for some other IPv4 address.
    const isIp = name.startsWith("[") || (/^[\d.]+$/.test(name) && hostname === name);
    return isIp && !["0.0.0.0", "[::]"].includes(hostname) ? hostname : undefined;
  } catch {
    return undefined;
  }
}
