import type { Packet } from "../bytes/index.ts";
import type { LinkEnd } from "../core/index.ts";
import type { Drops } from "./channel.ts";
import { type BioPair, createBioPair, type DtlsBuffers, dtlsBuffers } from "./dtls-buffers.ts";
import { type DtlsContext, dtlsContext, type Handshake, type Trust } from "./dtls-context.ts";
import {
  ALERT,
  APPLICATION_DATA,
  HANDSHAKE,
  isEncrypted,
  MAX_RECORD_BYTES,
  recordEnd,
  recordSequence,
} from "./dtls-records.ts";
import { HeapTrimmer } from "./heap-trimmer.ts";
import type { OpenSsl, Pointer } from "./openssl.ts";

// From OpenSSL's headers.
const BIO_CTRL_RESET = 1;
const SSL_CTRL_SET_MTU = 17;
const DTLS_CTRL_HANDLE_TIMEOUT = 74;
const SSL_ERROR_WANT_READ = 2;
const SSL_ERROR_ZERO_RETURN = 6;

/** With UDP and IPv6 headers this fits the smallest MTU. */
const MAX_DATAGRAM_BYTES = 1200;
/** OpenSSL keeps 17 kB for each encrypted record that comes before the keys. An honest peer sends a few. */
const MAX_EARLY_RECORDS = 32;
/** OpenSSL times flights on the wall clock. If it disagrees with ours, ask again this soon. */
const RECHECK_MS = 20;

const trimmer = new HeapTrimmer();

/** How many `SSL` objects exist now. */
export function liveSslObjects(): number {
  return trimmer.live;
}

/** What a DTLS connection needs from its surroundings. Any of these may close it. */
export interface DtlsHost {
  /** The bytes are valid only during the call. */
  sendDatagram(bytes: Uint8Array, start: number, end: number): void;
  /** The handshake is over, and the peer has the certificate that it promised. */
  secured(nowMs: number): void;
  /** `isNewest` is true if no record with a later number has come. The packet is valid only during the call. */
  decrypted(packet: Packet, isNewest: boolean, nowMs: number): void;
  ended(cause: LinkEnd): void;
}

/** One DTLS 1.2 connection. OpenSSL does the protocol; this feeds it one record at a time through memory. */
export class Dtls {
  readonly #context: DtlsContext = dtlsContext();
  readonly #lib: OpenSsl = this.#context.lib;
  readonly #buffers: DtlsBuffers = dtlsBuffers();
  readonly #host: DtlsHost;
  readonly #drops: Drops;
  readonly #handshake: Handshake;
  #ssl: Pointer | undefined;
  /** Its own during the handshake, and then the shared ones. */
  #bios!: BioPair;
  #earlyRecords = 0;
  /** Nothing acknowledges the DTLS server's Finished, so it is sent again whenever the client repeats its own. */
  #mayRepeatFinished = false;
  isSecured = false;
  /** The number of the latest authentic record. */
  newestSequence = 0;
  /** When to call `retransmit`. */
  deadlineMs = Number.POSITIVE_INFINITY;

  constructor(host: DtlsHost, drops: Drops, { fingerprint, identity }: Trust) {
    this.#host = host;
    this.#drops = drops;
    this.#handshake = { fingerprint, identity, verified: false, retransmitAfterMs: undefined };
  }

  /** Takes native memory, which only `close` gives back. A client sends its hello. */
  start(role: "client" | "server", nowMs: number): void {
    const lib = this.#lib;
    const ssl = lib.SSL_new(this.#context.pointer);
    const bios = ssl && createBioPair();
    if (!ssl || !bios) {
      lib.SSL_free(ssl);
      lib.ERR_clear_error();
      this.#host.ended("error");
      return;
    }
    trimmer.opened();
    this.#ssl = ssl;
    this.#mayRepeatFinished = role === "server";
    this.#attach(ssl, bios);
    lib.SSL_ctrl(ssl, SSL_CTRL_SET_MTU, MAX_DATAGRAM_BYTES, null);
    lib.DTLS_set_timer_cb(ssl, this.#context.timerCallback);
    if (role === "client") lib.SSL_set_connect_state(ssl);
    else lib.SSL_set_accept_state(ssl);
    const { identity } = this.#handshake;
    if (
      !identity ||
      (lib.SSL_use_certificate(ssl, identity.certificate) && lib.SSL_use_PrivateKey(ssl, identity.key))
    ) {
      this.#advanceHandshake(ssl, nowMs);
    } else this.#host.ended("error");
  }

  /** Takes a datagram. Returns true if a record in it proved to be the peer's. */
  receive(datagram: Uint8Array, nowMs: number): boolean {
    let authentic = false;
    for (let at = 0; at < datagram.length && this.#ssl !== undefined; ) {
      const end = recordEnd(datagram, at, datagram.length);
      if (end < 0) {
        this.#drops["dtls-malformed"]++;
        break;
      }
      if (this.#expects(datagram, at)) {
        this.#lib.BIO_write(this.#bios.input, at === 0 ? datagram : datagram.subarray(at), end - at);
        if (!this.isSecured) this.#advanceHandshake(this.#ssl, nowMs);
        else if (this.#read(this.#ssl, recordSequence(datagram, at), nowMs)) authentic = true;
        else if (this.#ssl !== undefined) this.#drops["dtls-rejected"]++;
      } else {
        this.#drops["dtls-unexpected"]++;
      }
      at = end;
    }
    return authentic;
  }

  /** Encrypts one record. With `more` it waits, to share a datagram with the next. */
  write(bytes: Uint8Array, start: number, end: number, more: boolean): void {
    if (this.#ssl === undefined) return;
    const record = start === 0 ? bytes : bytes.subarray(start, end);
    if (this.#lib.SSL_write(this.#ssl, record, end - start) <= 0) this.#lib.ERR_clear_error();
    if (!more) this.#flush();
  }

  /** Sends the last flight again, if that is due. */
  retransmit(nowMs: number): void {
    const ssl = this.#ssl;
    if (ssl === undefined || nowMs < this.deadlineMs) return;
    this.deadlineMs = nowMs + RECHECK_MS;
    const result = this.#run(nowMs, () => this.#lib.SSL_ctrl(ssl, DTLS_CTRL_HANDLE_TIMEOUT, 0, null));
    this.#lib.ERR_clear_error();
    if (result < 0) this.#host.ended("timeout");
    else this.#flush();
  }

  /** Frees the native memory. With `tell`, close_notify goes first if the handshake is over. */
  close(tell: boolean): void {
    const ssl = this.#ssl;
    if (ssl === undefined) return;
    if (tell && this.isSecured) {
      this.#lib.SSL_shutdown(ssl);
      this.#flush();
    }
    this.#ssl = undefined;
    // A record that waited for the next must not leave with another connection's.
    this.#lib.BIO_ctrl(this.#bios.output, BIO_CTRL_RESET, 0, null);
    this.#lib.SSL_free(ssl);
    this.#lib.ERR_clear_error();
    trimmer.closed();
  }

  /** The connection takes over one reference to each, and frees those that it had. */
  #attach(ssl: Pointer, bios: BioPair): void {
    this.#bios = bios;
    this.#lib.SSL_set_bio(ssl, bios.input, bios.output);
  }

  #expects(bytes: Uint8Array, at: number): boolean {
    if (!this.isSecured) return !isEncrypted(bytes, at) || ++this.#earlyRecords <= MAX_EARLY_RECORDS;
    if (!isEncrypted(bytes, at)) return false;
    return (
      bytes[at] === APPLICATION_DATA || bytes[at] === ALERT || (bytes[at] === HANDSHAKE && this.#mayRepeatFinished)
    );
  }

  #advanceHandshake(ssl: Pointer, nowMs: number): void {
    const result = this.#run(nowMs, () => this.#lib.SSL_do_handshake(ssl));
    const waiting = this.#takeError(ssl, result) === SSL_ERROR_WANT_READ;
    this.#flush();
    if (waiting) return;
    if (result !== 1 || !this.#handshake.verified) {
      this.#host.ended("refused");
      return;
    }
    this.isSecured = true;
    this.deadlineMs = Number.POSITIVE_INFINITY;
    this.#host.secured(nowMs);
    // Records that overtook the Finished wait inside OpenSSL. They say nothing about this datagram's address.
    while (this.#ssl !== undefined && this.#read(ssl, 0, nowMs));
    const { bios } = this.#buffers;
    if (this.#ssl === undefined || !bios) return;
    this.#lib.BIO_up_ref(bios.input);
    this.#lib.BIO_up_ref(bios.output);
    this.#attach(ssl, bios);
  }

  #run(nowMs: number, call: () => number): number {
    const handshake = this.#handshake;
    // SSL_get_error would blame us for whatever another user of OpenSSL left behind.
    this.#lib.ERR_clear_error();
    this.#context.running = handshake;
    const result = call();
    this.#context.running = undefined;
    if (handshake.retransmitAfterMs !== undefined) this.deadlineMs = nowMs + handshake.retransmitAfterMs;
    handshake.retransmitAfterMs = undefined;
    return result;
  }

  #read(ssl: Pointer, sequence: number, nowMs: number): boolean {
    const { packet: plaintext, pointer } = this.#buffers.plaintext;
    let size = this.#lib.SSL_read(ssl, pointer, MAX_RECORD_BYTES);
    if (size <= 0) {
      // The queue is not cleared before every read, for speed. So a failure is judged by a second, clean try.
      this.#lib.ERR_clear_error();
      size = this.#lib.SSL_read(ssl, pointer, MAX_RECORD_BYTES);
    }
    if (size <= 0) {
      const error = this.#takeError(ssl, size);
      // What a failed read left must not reach another connection.
      this.#lib.BIO_ctrl(this.#bios.input, BIO_CTRL_RESET, 0, null);
      if (error === SSL_ERROR_WANT_READ) this.#flush();
      else this.#host.ended(error === SSL_ERROR_ZERO_RETURN ? "remote" : "error");
      return false;
    }
    const isNewest = sequence > this.newestSequence;
    if (isNewest) this.newestSequence = sequence;
    this.#mayRepeatFinished = false;
    plaintext.end = size;
    this.#host.decrypted(plaintext, isNewest, nowMs);
    return true;
  }

  #takeError(ssl: Pointer, result: number): number {
    const error = this.#lib.SSL_get_error(ssl, result);
    this.#lib.ERR_clear_error();
    return error;
  }

  /** Sends what OpenSSL wrote, in as few datagrams as hold whole records. */
  #flush(): void {
    const { packet, pointer } = this.#buffers.datagrams;
    const output = packet.bytes;
    const size = this.#lib.BIO_read(this.#bios.output, pointer, output.length);
    let start = 0;
    for (let at = 0; size - start > MAX_DATAGRAM_BYTES; ) {
      const end = recordEnd(output, at, size);
      if (end < 0) break;
      if (end - start > MAX_DATAGRAM_BYTES && at > start) {
        this.#host.sendDatagram(output, start, at);
        start = at;
      }
      at = end;
    }
    if (size > start) this.#host.sendDatagram(output, start, size);
  }
}
