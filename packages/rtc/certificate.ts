import { generateKeyPairSync, type KeyObject, randomInt, X509Certificate } from "node:crypto";
import { must, openSsl, type Pointer } from "./openssl.ts";

// From OpenSSL's headers.
const X509_VERSION_3 = 2;
const MBSTRING_ASC = 0x1001;

const DAY_SECONDS = 86_400;
/** Peers trust a certificate's fingerprint, whatever its dates. */
const VALID_DAYS = 3650;
/** Ours is about 280 B. */
const MAX_CERTIFICATE_BYTES = 1024;

/** A self-signed P-256 certificate and its private key. */
export interface Identity {
  readonly certificate: X509Certificate;
  readonly key: KeyObject;
}

/** `node:crypto` reads certificates and cannot make one, so OpenSSL signs it. */
export function createIdentity(): Identity {
  const lib = openSsl();
  const key = generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey;
  const signer = loadKey(key);
  const x509 = must(lib.X509_new(), "make a certificate");
  const bio = must(lib.BIO_new(lib.BIO_s_mem()), "make a buffer");
  const name = lib.X509_get_subject_name(x509);
  try {
    must(
      lib.X509_set_version(x509, X509_VERSION_3) &&
        lib.ASN1_INTEGER_set(lib.X509_get_serialNumber(x509), randomInt(1, 2 ** 31)) &&
        lib.X509_gmtime_adj(lib.X509_getm_notBefore(x509), -DAY_SECONDS) &&
        lib.X509_gmtime_adj(lib.X509_getm_notAfter(x509), VALID_DAYS * DAY_SECONDS) &&
        lib.X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, "WebRTC", -1, -1, 0) &&
        lib.X509_set_issuer_name(x509, name) &&
        lib.X509_set_pubkey(x509, signer) &&
        lib.X509_sign(x509, signer, lib.EVP_get_digestbyname("sha256")) &&
        lib.i2d_X509_bio(bio, x509),
      "sign a certificate",
    );
    const der = Buffer.alloc(MAX_CERTIFICATE_BYTES);
    return { key, certificate: new X509Certificate(der.subarray(0, lib.BIO_read(bio, der, der.length))) };
  } finally {
    lib.BIO_free(bio);
    lib.X509_free(x509);
    lib.EVP_PKEY_free(signer);
  }
}

/** An identity in native memory, which only `free` gives back. A connection that uses it holds its own reference. */
export class NativeIdentity {
  readonly certificate: Pointer;
  readonly key: Pointer;

  constructor({ certificate, key }: Identity) {
    this.certificate = load(certificate.raw, openSsl().d2i_X509_bio, "read a certificate");
    this.key = loadKey(key);
  }

  free(): void {
    openSsl().X509_free(this.certificate);
    openSsl().EVP_PKEY_free(this.key);
  }
}

/** The SHA-256 of its certificate. */
export function fingerprintOf({ certificate }: Identity): Buffer {
  return Buffer.from(certificate.fingerprint256.replaceAll(":", ""), "hex");
}

function loadKey(key: KeyObject): Pointer {
  const der = key.export({ type: "pkcs8", format: "der" });
  const pointer = load(der, openSsl().d2i_PrivateKey_bio, "read a key");
  der.fill(0);
  return pointer;
}

function load(der: Buffer, read: (bio: Pointer, into: null) => Pointer | null, task: string): Pointer {
  const lib = openSsl();
  const bio = must(lib.BIO_new(lib.BIO_s_mem()), "make a buffer");
  lib.BIO_write(bio, der, der.length);
  const pointer = read(bio, null);
  lib.BIO_free(bio);
  lib.ERR_clear_error();
  return must(pointer, task);
}
