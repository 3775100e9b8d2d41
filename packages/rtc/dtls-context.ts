import { createIdentity, fingerprintOf, NativeIdentity } from "./certificate.ts";
import { must, type OpenSsl, openSsl, type Pointer } from "./openssl.ts";
import type { Fingerprint } from "./sdp.ts";

// From OpenSSL's headers.
const DTLS1_2_VERSION = 0xfefd;
const SSL_CTRL_SET_SESS_CACHE_MODE = 44;
const SSL_CTRL_SET_MAX_CERT_LIST = 51;
const SSL_CTRL_SET_GROUPS_LIST = 92;
const SSL_CTRL_SET_SIGALGS_LIST = 98;
const SSL_CTRL_SET_MIN_PROTO_VERSION = 123;
const SSL_CTRL_SET_MAX_PROTO_VERSION = 124;
const SSL_OP_NO_QUERY_MTU = 1 << 12;
const SSL_OP_NO_TICKET = 1 << 14;
const SSL_OP_NO_ENCRYPT_THEN_MAC = 1 << 19;
const SSL_OP_NO_RENEGOTIATION = 1 << 30;
const SSL_VERIFY_PEER = 1;
const SSL_VERIFY_FAIL_IF_NO_PEER_CERT = 2;
const X509_V_ERR_CERT_REJECTED = 28;
const EVP_MAX_MD_SIZE = 64;

/** A browser's certificate is about 300 B. */
const MAX_PEER_CERTIFICATE_BYTES = 8192;
/** OpenSSL gives a flight 13 tries. With this start and growth they span 14 s, and most come in the first two. */
const FIRST_RETRANSMIT_MS = 100;
const RETRANSMIT_GROWTH = 1.35;

/** The certificates of one connection. */
export interface Trust {
  /** The peer's. A direct client has none that we could know, and proves who it is by its login. */
  readonly fingerprint: Fingerprint | "any";
  /** Ours. Default: the process's. */
  readonly identity?: NativeIdentity;
}

/** The handshake that OpenSSL is working on, which its callbacks need to know. */
export interface Handshake extends Trust {
  /** Set by the callback when the peer's certificate matches the fingerprint. */
  verified: boolean;
  /** Set by the callback when OpenSSL starts its timer. */
  retransmitAfterMs: number | undefined;
}

/** The process's one certificate and its DTLS settings. */
export interface DtlsContext {
  readonly lib: OpenSsl;
  readonly pointer: Pointer;
  readonly timerCallback: Pointer;
  /** Our certificate's fingerprint. */
  readonly sha256: Buffer;
  /** Set this around every call that may run the handshake. */
  running: Handshake | undefined;
}

let shared: DtlsContext | undefined;

export function dtlsContext(): DtlsContext {
  if (shared) return shared;
  const lib = openSsl();
  try {
    shared = createContext(lib);
    return shared;
  } finally {
    lib.ERR_clear_error();
  }
}

function createContext(lib: OpenSsl): DtlsContext {
  const pointer = must(lib.SSL_CTX_new(lib.DTLS_method()), "make a DTLS context");
  const options = SSL_OP_NO_QUERY_MTU | SSL_OP_NO_TICKET | SSL_OP_NO_ENCRYPT_THEN_MAC | SSL_OP_NO_RENEGOTIATION;
  lib.SSL_CTX_set_options(pointer, options);
  lib.SSL_CTX_ctrl(pointer, SSL_CTRL_SET_SESS_CACHE_MODE, 0, null);
  lib.SSL_CTX_ctrl(pointer, SSL_CTRL_SET_MAX_CERT_LIST, MAX_PEER_CERTIFICATE_BYTES, null);
  // Short lists keep the ClientHello small, so that more tries of it fit the amplification limit.
  must(
    lib.SSL_CTX_ctrl(pointer, SSL_CTRL_SET_MIN_PROTO_VERSION, DTLS1_2_VERSION, null) &&
      lib.SSL_CTX_ctrl(pointer, SSL_CTRL_SET_MAX_PROTO_VERSION, DTLS1_2_VERSION, null) &&
      lib.SSL_CTX_ctrl(pointer, SSL_CTRL_SET_GROUPS_LIST, 0, "X25519:P-256") &&
      lib.SSL_CTX_ctrl(pointer, SSL_CTRL_SET_SIGALGS_LIST, 0, "ECDSA+SHA256") &&
      lib.SSL_CTX_set_cipher_list(pointer, "ECDHE-ECDSA-AES128-GCM-SHA256"),
    "choose DTLS 1.2 with ECDSA and AES-GCM",
  );

  const verify = lib.callback("int", ["void *", "void *"], (store: Pointer) => {
    const handshake = context.running;
    const certificate = lib.X509_STORE_CTX_get0_cert(store);
    if (handshake && certificate) {
      handshake.verified = handshake.fingerprint === "any" || matches(lib, certificate, handshake.fingerprint);
      if (handshake.verified) return 1;
    }
    lib.X509_STORE_CTX_set_error(store, X509_V_ERR_CERT_REJECTED);
    return 0;
  });
  lib.SSL_CTX_set_verify(pointer, SSL_VERIFY_PEER | SSL_VERIFY_FAIL_IF_NO_PEER_CERT, null);
  lib.SSL_CTX_set_cert_verify_callback(pointer, verify, null);

  const timerCallback = lib.callback("unsigned int", ["void *", "unsigned int"], (_: Pointer, previousUs: number) => {
    const waitMs = previousUs === 0 ? FIRST_RETRANSMIT_MS : Math.round((previousUs / 1000) * RETRANSMIT_GROWTH);
    if (context.running) context.running.retransmitAfterMs = waitMs;
    return waitMs * 1000;
  });
  const context: DtlsContext = {
    lib,
    pointer,
    timerCallback,
    sha256: useNewCertificate(lib, pointer),
    running: undefined,
  };
  return context;
}

/** Gives the context a certificate that lives as long as the process, and returns its SHA-256. */
function useNewCertificate(lib: OpenSsl, context: Pointer): Buffer {
  const identity = createIdentity();
  const native = new NativeIdentity(identity);
  const used =
    lib.SSL_CTX_use_certificate(context, native.certificate) && lib.SSL_CTX_use_PrivateKey(context, native.key);
  native.free();
  must(used, "use a certificate");
  return fingerprintOf(identity);
}

function matches(lib: OpenSsl, certificate: Pointer, { hash, digests }: Fingerprint): boolean {
  const bytes = Buffer.alloc(EVP_MAX_MD_SIZE);
  const size = new Uint32Array(1);
  const done = lib.X509_digest(certificate, lib.EVP_get_digestbyname(hash), bytes, size);
  return done === 1 && digests.some((expected) => expected.equals(bytes.subarray(0, size[0])));
}
