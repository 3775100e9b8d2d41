import { Packet } from "../bytes/index.ts";
import { MAX_RECORD_BYTES } from "./dtls-records.ts";
import { loadKoffi, type Pointer } from "./koffi.ts";
import { openSsl } from "./openssl.ts";

/** Two memory BIOs: OpenSSL reads records from one, and writes them to the other. */
export interface BioPair {
  readonly input: Pointer;
  readonly output: Pointer;
}

/** A buffer with its address, which is cheaper to give to OpenSSL than the buffer is. */
interface Pinned {
  readonly packet: Packet;
  readonly pointer: Pointer;
}

/**
 * What all DTLS connections pass their records through, so that it is always in the cache. Each leaves it empty before it
 * returns.
 */
export interface DtlsBuffers {
  /** For connections whose handshake is over. Undefined if OpenSSL had no memory for them. */
  readonly bios: BioPair | undefined;
  readonly plaintext: Pinned;
  /** Holds far more than one call makes: a flight is about 700 B, and goes at most twice. */
  readonly datagrams: Pinned;
}

let shared: DtlsBuffers | undefined;

export function dtlsBuffers(): DtlsBuffers {
  shared ??= { bios: createBioPair(), plaintext: pinned(MAX_RECORD_BYTES), datagrams: pinned(8192) };
  return shared;
}

/** Undefined if there is no memory. */
export function createBioPair(): BioPair | undefined {
  const lib = openSsl();
  const [input, output] = [lib.BIO_new(lib.BIO_s_mem()), lib.BIO_new(lib.BIO_s_mem())];
  if (input && output) return { input, output };
  lib.BIO_free(input);
  lib.BIO_free(output);
  return undefined;
}

function pinned(sizeBytes: number): Pinned {
  const packet = new Packet(sizeBytes);
  return { packet, pointer: loadKoffi().address(packet.bytes) };
}
