import { inspect } from "node:util";
import { checkFunction } from "../../bytes/index.ts";
import type { Logger } from "../options.ts";

/** Anything shorter is no secret, and would match half the words of a stack. */
const MIN_SECRET_LENGTH = 8;
/** Short of these, `inspect` might leave out a secret that another logger would show. */
const IN_FULL = { depth: 16, maxStringLength: null, maxArrayLength: null, breakLength: Infinity };

/** Wraps a logger so that it has every level, and so that one that throws cannot unwind into the network code. */
export function checkLogger(logger: Logger = console): Required<Logger> {
  checkFunction("logger.warn", logger?.warn);
  checkFunction("logger.error", logger.error);
  const level = (name: keyof Logger) => (entry: unknown) => {
    try {
      logger[name]?.(entry as string);
    } catch {
      // There is nowhere left to report it.
    }
  };
  return { info: level("info"), warn: level("warn"), error: level("error") };
}

/** The error itself, or if the token shows anywhere in it, a plain error with the same text and the token struck out. */
export function withoutToken(error: unknown, token: string | undefined): unknown {
  if (token === undefined || token.length < MIN_SECRET_LENGTH) return error;
  const text = inspect(error, IN_FULL);
  const forms = [token, inspect(token, IN_FULL).slice(1, -1), encodeURIComponent(Buffer.from(token).toString())];
  const struck = forms.reduce((rest, form) => rest.replaceAll(form, "[token]"), text);
  return struck === text ? error : Object.assign(new Error(struck.split("\n")[0]), { stack: struck });
}
