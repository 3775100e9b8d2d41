import { randomBytes, randomInt } from "node:crypto";
import { isIP } from "node:net";
import { badOption, checkInteger, TautlineError } from "../bytes/index.ts";
import { canonicalIp } from "./address.ts";
import { CHANNEL_MESSAGE_BYTES, MAX_RECEIVED_MESSAGE_BYTES } from "./channel.ts";
import { SCTP_PORT } from "./sctp-wire.ts";

/** The length of the ufrag in an offer that we make. */
export const OFFER_UFRAG_CHARACTERS = 8;
/** A browser's offer for one DataChannel is about 500 characters, or a few thousand with candidates. */
const MAX_SDP_CHARACTERS = 16_384;
/** The most addresses that an answer can make a client dial. */
const MAX_CANDIDATES = 16;
/** Accepted certificate hashes, strongest first, with their sizes in bytes. */
const HASHES = [
  ["sha-512", 64],
  ["sha-384", 48],
  ["sha-256", 32],
] as const;
/** Host type, highest local preference, component 1 (RFC 8445, 5.1.2.1). */
const TOP_PRIORITY = 0x7effffff;

/** An IP literal and a UDP port where the server can be reached. */
export interface Candidate {
  host: string;
  port: number;
}

export interface Credentials {
  readonly ufrag: string;
  readonly password: string;
}

/** The peer's certificate must hash to one of `digests`. */
export interface Fingerprint {
  readonly hash: string;
  readonly digests: readonly Buffer[];
}

export interface Description extends Credentials {
  readonly fingerprint: Fingerprint;
  readonly mid: string;
  readonly bundled: boolean;
  readonly sctpPort: number;
  /** Always empty for an offer: the server never sends to an address that a client merely named. */
  readonly candidates: readonly Candidate[];
}

/** `ufragCharacters` is a multiple of 4. ICE's alphabet is base64's. */
export function createCredentials(ufragCharacters: number): Credentials {
  return {
    ufrag: randomBytes((ufragCharacters / 4) * 3).toString("base64"),
    password: randomBytes(18).toString("base64"),
  };
}

/** Reads a description of one data section. Throws `bad-offer` or `bad-answer`, and never quotes the peer's text. */
export function parseDescription(sdp: string, kind: "offer" | "answer"): Description {
  const refuse = (fault: string): never => {
    const cure = kind === "offer" ? "Offer one DataChannel and nothing else" : "Check that it is a Tautline server's";
    throw new TautlineError(`bad-${kind}`, `The SDP ${kind} ${fault}. ${cure}.`);
  };
  if (typeof sdp !== "string" || sdp.length > MAX_SDP_CHARACTERS) {
    refuse(`is not text of at most ${MAX_SDP_CHARACTERS} characters`);
  }
  const lines = sdp.split(/\r?\n/);
  const sections = lines.filter((line) => line.startsWith("m="));
  if (sections.length !== 1 || !/^m=application \d+ UDP\/DTLS\/SCTP webrtc-datachannel$/.test(sections[0])) {
    refuse("does not have exactly one section, for a DataChannel over UDP");
  }
  const sectionAt = lines.indexOf(sections[0]);
  /** The section's own attributes override the session's. */
  const values = (name: string): string[] => {
    const prefix = `a=${name}:`;
    const own = lines.slice(sectionAt).filter((line) => line.startsWith(prefix));
    return (own.length > 0 ? own : lines.filter((line) => line.startsWith(prefix))).map((line) =>
      line.slice(prefix.length),
    );
  };
  const value = (name: string, form: RegExp, fallback = ""): string => {
    const found = values(name)[0] ?? fallback;
    return form.test(found) ? found : refuse(`has no usable a=${name}`);
  };

  value("setup", kind === "offer" ? /^(actpass|passive)$/ : /^active$/);
  // 0 means no limit, and the default is far above what we send (RFC 8841, 6.1).
  const messageBytes = Number(value("max-message-size", /^\d+$/, "0"));
  if (messageBytes > 0 && messageBytes < CHANNEL_MESSAGE_BYTES) {
    refuse(`has an a=max-message-size below ${CHANNEL_MESSAGE_BYTES}`);
  }
  const sctpPort = Number(value("sctp-port", /^[1-9]\d{0,4}$/, String(SCTP_PORT)));
  return {
    ufrag: value("ice-ufrag", /^[\w+/-]{4,256}$/),
    password: value("ice-pwd", /^[\w+/-]{22,256}$/),
    fingerprint: parseFingerprint(values("fingerprint")) ?? refuse("has no a=fingerprint with SHA-256 or stronger"),
    mid: value("mid", /^[\w.-]{1,64}$/),
    bundled: values("group").some((group) => group.startsWith("BUNDLE ")),
    sctpPort: sctpPort <= 0xffff ? sctpPort : refuse("has no usable a=sctp-port"),
    candidates: kind === "offer" ? [] : values("candidate").flatMap(parseCandidate).slice(0, MAX_CANDIDATES),
  };
}

export function writeOffer(local: Credentials, sha256: Uint8Array): string {
  return write(local, sha256, { mid: "0", bundled: true }, undefined, [], ["a=setup:actpass"]);
}

export function writeAnswer(
  local: Credentials,
  sha256: Uint8Array,
  offer: Description,
  candidates: Candidate[],
): string {
  if (candidates.length === 0) throw badOption("candidates", "at least one address", candidates);
  const lines = candidates.map(({ host, port }, index) => {
    if (isIP(host) === 0 || host.includes("%")) throw badOption("A candidate's host", "an IP address", host);
    checkInteger("A candidate's port", port, 1, 0xffff);
    return `a=candidate:${index + 1} 1 udp ${TOP_PRIORITY - 256 * index} ${host} ${port} typ host`;
  });
  return write(
    local,
    sha256,
    offer,
    candidates[0],
    ["a=ice-lite"],
    ["a=setup:active", ...lines, "a=end-of-candidates"],
  );
}

function write(
  local: Credentials,
  sha256: Uint8Array,
  { mid, bundled }: Pick<Description, "mid" | "bundled">,
  { host, port }: Candidate = { host: "0.0.0.0", port: 9 },
  sessionLines: string[],
  sectionLines: string[],
): string {
  const digest = Array.from(sha256, (byte) => byte.toString(16).padStart(2, "0").toUpperCase()).join(":");
  return [
    "v=0",
    `o=- ${randomInt(2 ** 47)} 1 IN IP4 0.0.0.0`,
    "s=-",
    "t=0 0",
    ...(bundled ? [`a=group:BUNDLE ${mid}`] : []),
    ...sessionLines,
    `m=application ${port} UDP/DTLS/SCTP webrtc-datachannel`,
    `c=IN IP${isIP(host)} ${host}`,
    `a=mid:${mid}`,
    `a=ice-ufrag:${local.ufrag}`,
    `a=ice-pwd:${local.password}`,
    `a=fingerprint:sha-256 ${digest}`,
    `a=sctp-port:${SCTP_PORT}`,
    `a=max-message-size:${MAX_RECEIVED_MESSAGE_BYTES}`,
    ...sectionLines,
    "",
  ].join("\r\n");
}

function parseFingerprint(values: string[]): Fingerprint | undefined {
  for (const [name, size] of HASHES) {
    const digests = values
      .filter((value) => value.toLowerCase().startsWith(`${name} `))
      .map((value) => Buffer.from(value.slice(name.length + 1).replaceAll(":", ""), "hex"))
      .filter((digest) => digest.length === size);
    if (digests.length > 0) return { hash: name.replace("-", ""), digests };
  }
  return undefined;
}

function parseCandidate(value: string): Candidate[] {
  const [, host, port] = /^\S+ 1 udp \d+ ([\da-f:.]+) ([1-9]\d{0,4}) typ /i.exec(value) ?? [];
  return host && isIP(host) !== 0 && Number(port) <= 0xffff ? [{ host: canonicalIp(host), port: Number(port) }] : [];
}
