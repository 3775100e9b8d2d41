import { createHash, timingSafeEqual } from "node:crypto";
import { inspect } from "node:util";

/** Anything shorter is no secret, and would match half the words of a stack. */
const MIN_SECRET_LENGTH = 8;
/** Short of these, `inspect` might leave out a secret that another logger would show. */
const IN_FULL = { depth: 16, maxStringLength: null, maxArrayLength: null, breakLength: Infinity };

/** It takes the same time whatever the two have in common. */
export function sameSecret(guess: string, secret: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(guess), digest(secret));
}

/** The error itself, or if the token shows anywhere in it, a plain error with the same text and the token struck out. */
export function withoutToken(error: unknown, token: string): unknown {
  if (token.length < MIN_SECRET_LENGTH) return error;
  const text = inspect(error, IN_FULL);
  const forms = [token, inspect(token, IN_FULL).slice(1, -1), encodeURIComponent(Buffer.from(token).toString())];
  const struck = forms.reduce((rest, form) => rest.replaceAll(form, "[token]"), text);
  return struck === text ? error : Object.assign(new Error(struck.split("\n")[0]), { stack: struck });
}
