import { randomBytes } from "node:crypto";
import { createSocket, type Socket } from "node:dgram";
import { isIPv6 } from "node:net";
import { canonicalIp } from "./address.ts";
import { protocolOf } from "./dtls-records.ts";
import { largestPassing, PROBE_INTERVAL_MS, pace } from "./probe-size.ts";
import type { Candidate } from "./sdp.ts";
import { BINDING_SUCCESS, bindingRequest, type Check, isSignedWith, parseStun, TRANSACTION_BYTES } from "./stun.ts";

/** An address that stays silent gets a check this often, for this long: 30 checks, or about 6 kB. */
const KNOCK_INTERVAL_MS = 100;
const KNOCK_MS = 3000;
/** Enough to tell 5% loss from none, in two seconds. */
const SERIES_CHECKS = 100;
/** An answer that comes later than this after the series counts as lost. */
const STRAGGLER_MS = 1000;
/** The largest STUN message that a server reads. */
export const MAX_CHECK_BYTES = 1280;
const TIE_BREAKER_BYTES = 8;

export type CheckCredentials = Pick<Check, "username" | "password">;

/** Sends ICE checks to one address of a server, from a socket of its own. */
export class AddressProbe {
  readonly target: Candidate;
  /** Where an authentic answer came from, if not from `target`. */
  strayedFrom: Candidate | undefined;
  /** The system's code, if it refused to send. */
  sendError: string | undefined;
  onRecords: (datagram: Buffer) => void = () => {};
  readonly #socket: Socket;
  readonly #credentials: CheckCredentials;
  readonly #signal: AbortSignal;
  /** What to do on each check's answer, by transaction. Every series is bounded, and so this is. */
  readonly #pending = new Map<string, () => void>();

  constructor(target: Candidate, credentials: CheckCredentials, signal: AbortSignal) {
    this.target = target;
    this.#credentials = credentials;
    this.#signal = signal;
    this.#socket = createSocket(isIPv6(target.host) ? "udp6" : "udp4")
      .on("error", this.#noteError)
      .on("message", (datagram, { address, port }) => this.#receive(datagram, { host: canonicalIp(address), port }));
  }

  /** The time that the first answer took, or undefined if the address gives none. */
  async knock(): Promise<number | undefined> {
    let rttMs: number | undefined;
    await pace(KNOCK_MS, this.#signal, (elapsedMs) => {
      if (rttMs !== undefined) return true;
      if (elapsedMs % KNOCK_INTERVAL_MS === 0) this.#timedCheck((ms) => (rttMs ??= ms));
      return false;
    });
    return rttMs;
  }

  /** Sends a series of checks, and gives the round trip of each that is answered. */
  async series(): Promise<{ sent: number; rttsMs: number[] }> {
    const rttsMs: number[] = [];
    let sent = 0;
    await pace(SERIES_CHECKS * PROBE_INTERVAL_MS + STRAGGLER_MS, this.#signal, () => {
      if (sent === SERIES_CHECKS) return rttsMs.length === sent;
      sent++;
      this.#timedCheck((ms) => rttsMs.push(ms));
      return false;
    });
    return { sent, rttsMs: [...rttsMs] };
  }

  /** The largest UDP payload that reaches the server. Its answers are small, so they say nothing of the way back. */
  largestSent(rttMs: number): Promise<number> {
    const passingBytes = this.#request(randomBytes(TRANSACTION_BYTES), 0).length;
    const send = (bytes: number, passed: () => void): void => this.#check(bytes - passingBytes, passed);
    return largestPassing({ passingBytes, maxBytes: MAX_CHECK_BYTES, rttMs, send }, this.#signal);
  }

  /** The socket holds on to the bytes, so the caller must not reuse them. */
  send(datagram: Uint8Array): void {
    this.#socket.send(datagram, this.target.port, this.target.host, this.#noteError);
  }

  /** Lets what was just sent out first. */
  async close(): Promise<void> {
    await new Promise(setImmediate);
    this.#socket.close();
  }

  #timedCheck(answered: (rttMs: number) => void): void {
    const sentAtMs = performance.now();
    this.#check(0, () => answered(performance.now() - sentAtMs));
  }

  #check(paddingBytes: number, answered: () => void): void {
    const transaction = randomBytes(TRANSACTION_BYTES);
    this.#pending.set(transaction.toString("hex"), answered);
    this.send(this.#request(transaction, paddingBytes));
  }

  /** An ICE-lite server never reads the tie-breaker, so that holds the padding. It would refuse STUN's own PADDING. */
  #request(transaction: Uint8Array, paddingBytes: number): Buffer {
    const tieBreaker = randomBytes(TIE_BREAKER_BYTES + paddingBytes);
    return bindingRequest({ ...this.#credentials, transaction, tieBreaker, nominates: false });
  }

  #receive(datagram: Buffer, source: Candidate): void {
    const isTarget = source.host === this.target.host && source.port === this.target.port;
    if (protocolOf(datagram) === "dtls" && isTarget) this.onRecords(datagram);
    const answer = parseStun(datagram);
    if (answer?.type !== BINDING_SUCCESS || !isSignedWith(answer, this.#credentials.password)) return;
    const transaction = answer.transaction.toString("hex");
    if (isTarget) this.#pending.get(transaction)?.();
    else if (this.#pending.has(transaction)) this.strayedFrom = source;
    this.#pending.delete(transaction);
  }

  readonly #noteError = (error: NodeJS.ErrnoException | null): void => {
    this.sendError ??= error?.code;
  };
}
