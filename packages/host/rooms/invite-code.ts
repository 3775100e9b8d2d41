import type { Runtime } from "../../core/index.ts";

/** No 0, 1 or L, which look like others, and no vowels, so that a code spells no word. */
const ALPHABET = "23456789BCDFGHJKMNPQRSTVWXYZ";
/** That makes 482 million codes. */
const LENGTH = 6;
/** Bytes from here on would favour the start of the alphabet. */
const FAIR_BYTES = 256 - (256 % ALPHABET.length);
/** Anything longer is no code, however it is spaced. */
const MAX_TYPED_LENGTH = 64;

export function randomCode(runtime: Runtime): string {
  let code = "";
  while (code.length < LENGTH) {
    for (const byte of runtime.randomBytes(LENGTH)) if (byte < FAIR_BYTES) code += ALPHABET[byte % ALPHABET.length];
  }
  return code.slice(0, LENGTH);
}

/** A code as it was typed or pasted: in any case or width, with any spaces, dashes or other punctuation. */
export function readCode(typed: unknown): string {
  if (typeof typed !== "string" || typed.length > MAX_TYPED_LENGTH) return "";
  return typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A room's id is longer. */
export function looksLikeCode(text: unknown): boolean {
  return typeof text === "string" && text.length === LENGTH;
}
