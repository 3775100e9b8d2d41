import { createHmac, hkdfSync, timingSafeEqual } from "node:crypto";
import { decodeJson } from "../core/index.ts";

const KEY_BYTES = 32;

/** A key of its own for each use of the cluster's secret, so that a listing can never pass for a ticket. */
export function deriveKey(secret: string, purpose: string): Buffer {
  return Buffer.from(hkdfSync("sha256", secret, "", `tautline ${purpose}`, KEY_BYTES));
}

/** Writes and reads `<HMAC-SHA256, in base64url>.<JSON>`. */
export class Signer<Content extends object> {
  readonly #key: Buffer;

  constructor(secret: string, purpose: string) {
    this.#key = deriveKey(secret, purpose);
  }

  sign(content: Content): string {
    const json = JSON.stringify(content);
    return `${this.#signature(json)}.${json}`;
  }

  /** Undefined unless a holder of the secret wrote it. */
  verify(text: unknown): Content | undefined {
    if (typeof text !== "string") return undefined;
    const dot = text.indexOf(".");
    const json = text.slice(dot + 1);
    const given = Buffer.from(text.slice(0, Math.max(0, dot)));
    const expected = Buffer.from(this.#signature(json));
    return given.length === expected.length && timingSafeEqual(given, expected)
      ? (decodeJson(json) as Content)
      : undefined;
  }

  #signature(json: string): string {
    return createHmac("sha256", this.#key).update(json).digest("base64url");
  }
}

/** 96 bits, so that no two of a cluster's codes or accounts share one. */
const DIGEST_LENGTH = 16;

/** Gives digests that only a holder of the secret can make, for nodes to compare what the directory must not read. */
export function digester(secret: string, purpose: string): (text: string) => string {
  const key = deriveKey(secret, purpose);
  return (text) => createHmac("sha256", key).update(text).digest("base64url").slice(0, DIGEST_LENGTH);
}
