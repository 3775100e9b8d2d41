import { TautlineError } from "../bytes/index.ts";
import { functionsOf, type Koffi, loadKoffi, type Pointer } from "./koffi.ts";

export type { Pointer };

type Bytes = Uint8Array;

/** The part of Node's own OpenSSL that we call. Its error queue is shared with `node:crypto`: leave it empty. */
export type OpenSsl = ReturnType<typeof bind>;

let loaded: OpenSsl | string | undefined;

/** Why this runtime cannot do WebRTC, or undefined if it can. */
export function rtcUnavailableReason(): string | undefined {
  let koffi: Koffi | undefined;
  try {
    if (loaded === undefined) {
      koffi = loadKoffi();
      loaded = bind(koffi);
    }
  } catch (error) {
    const detail = String(error).split("\n")[0];
    loaded = koffi
      ? `this runtime does not export OpenSSL (${detail}): use an official Node build`
      : `the package koffi did not load (${detail}): a bundled server needs it in a node_modules beside the bundle`;
  }
  return typeof loaded === "string" ? loaded : undefined;
}

export function openSsl(): OpenSsl {
  const reason = rtcUnavailableReason();
  if (reason === undefined) return loaded as OpenSsl;
  throw new TautlineError("rtc-unavailable", `WebRTC is unavailable: ${reason}`);
}

/** Returns the result of a call, or throws `rtc-unavailable` if it is one of failure. */
export function must<Result>(result: Result | null, task: string): Result {
  if (result) return result;
  throw new TautlineError("rtc-unavailable", `OpenSSL could not ${task}. Check its configuration, or use WebSocket.`);
}

function bind(koffi: Koffi) {
  const call = functionsOf(koffi);
  type P = Pointer;
  return {
    /** Makes a C function that lives as long as the process. */
    callback: (result: string, parameters: string[], body: (...values: never[]) => number): Pointer =>
      koffi.register(body, koffi.pointer(koffi.proto(result, parameters))),

    ERR_clear_error: call<[], void>("void ERR_clear_error()"),
    ERR_peek_error: call<[]>("unsigned long ERR_peek_error()"),

    BIO_s_mem: call<[], P>("void *BIO_s_mem()"),
    BIO_new: call<[P], P | null>("void *BIO_new(void *)"),
    BIO_free: call<[P | null]>("int BIO_free(void *)"),
    BIO_up_ref: call<[P]>("int BIO_up_ref(void *)"),
    BIO_ctrl: call<[P, number, number, null]>("long BIO_ctrl(void *, int, long, void *)"),
    BIO_read: call<[P, P | Bytes, number]>("int BIO_read(void *, void *, int)"),
    BIO_write: call<[P, Bytes, number]>("int BIO_write(void *, void *, int)"),

    d2i_PrivateKey_bio: call<[P, null], P | null>("void *d2i_PrivateKey_bio(void *, void *)"),
    d2i_X509_bio: call<[P, null], P | null>("void *d2i_X509_bio(void *, void *)"),
    i2d_X509_bio: call<[P, P]>("int i2d_X509_bio(void *, void *)"),
    EVP_PKEY_free: call<[P], void>("void EVP_PKEY_free(void *)"),
    EVP_get_digestbyname: call<[string], P>("void *EVP_get_digestbyname(const char *)"),
    ASN1_INTEGER_set: call<[P, number]>("int ASN1_INTEGER_set(void *, long)"),
    X509_new: call<[], P | null>("void *X509_new()"),
    X509_free: call<[P], void>("void X509_free(void *)"),
    X509_get_serialNumber: call<[P], P>("void *X509_get_serialNumber(void *)"),
    X509_getm_notBefore: call<[P], P>("void *X509_getm_notBefore(void *)"),
    X509_getm_notAfter: call<[P], P>("void *X509_getm_notAfter(void *)"),
    X509_gmtime_adj: call<[P, number], P | null>("void *X509_gmtime_adj(void *, long)"),
    X509_get_subject_name: call<[P], P>("void *X509_get_subject_name(void *)"),
    X509_NAME_add_entry_by_txt: call<[P, string, number, string, number, number, number]>(
      "int X509_NAME_add_entry_by_txt(void *, const char *, int, const char *, int, int, int)",
    ),
    X509_set_version: call<[P, number]>("int X509_set_version(void *, long)"),
    X509_set_issuer_name: call<[P, P]>("int X509_set_issuer_name(void *, void *)"),
    X509_set_pubkey: call<[P, P]>("int X509_set_pubkey(void *, void *)"),
    X509_sign: call<[P, P, P]>("int X509_sign(void *, void *, void *)"),
    X509_digest: call<[P, P, Bytes, Uint32Array]>("int X509_digest(void *, void *, void *, void *)"),
    X509_STORE_CTX_get0_cert: call<[P], P | null>("void *X509_STORE_CTX_get0_cert(void *)"),
    X509_STORE_CTX_set_error: call<[P, number], void>("void X509_STORE_CTX_set_error(void *, int)"),

    DTLS_method: call<[], P>("void *DTLS_method()"),
    DTLS_set_timer_cb: call<[P, P], void>("void DTLS_set_timer_cb(void *, void *)"),
    SSL_CTX_new: call<[P], P | null>("void *SSL_CTX_new(void *)"),
    SSL_CTX_ctrl: call<[P, number, number, string | null]>("long SSL_CTX_ctrl(void *, int, long, const char *)"),
    SSL_CTX_set_options: call<[P, number]>("uint64_t SSL_CTX_set_options(void *, uint64_t)"),
    SSL_CTX_set_cipher_list: call<[P, string]>("int SSL_CTX_set_cipher_list(void *, const char *)"),
    SSL_CTX_set_verify: call<[P, number, null], void>("void SSL_CTX_set_verify(void *, int, void *)"),
    SSL_CTX_set_cert_verify_callback: call<[P, P, null], void>(
      "void SSL_CTX_set_cert_verify_callback(void *, void *, void *)",
    ),
    SSL_CTX_use_certificate: call<[P, P]>("int SSL_CTX_use_certificate(void *, void *)"),
    SSL_CTX_use_PrivateKey: call<[P, P]>("int SSL_CTX_use_PrivateKey(void *, void *)"),
    SSL_new: call<[P], P | null>("void *SSL_new(void *)"),
    SSL_free: call<[P | null], void>("void SSL_free(void *)"),
    SSL_use_certificate: call<[P, P]>("int SSL_use_certificate(void *, void *)"),
    SSL_use_PrivateKey: call<[P, P]>("int SSL_use_PrivateKey(void *, void *)"),
    SSL_set_bio: call<[P, P, P], void>("void SSL_set_bio(void *, void *, void *)"),
    SSL_set_accept_state: call<[P], void>("void SSL_set_accept_state(void *)"),
    SSL_set_connect_state: call<[P], void>("void SSL_set_connect_state(void *)"),
    SSL_ctrl: call<[P, number, number, null]>("long SSL_ctrl(void *, int, long, void *)"),
    SSL_do_handshake: call<[P]>("int SSL_do_handshake(void *)"),
    SSL_read: call<[P, P, number]>("int SSL_read(void *, void *, int)"),
    SSL_write: call<[P, Bytes, number]>("int SSL_write(void *, void *, int)"),
    SSL_get_error: call<[P, number]>("int SSL_get_error(void *, int)"),
    SSL_shutdown: call<[P]>("int SSL_shutdown(void *)"),
  };
}
