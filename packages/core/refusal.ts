import { TautlineError } from "../bytes/index.ts";

/**
 * A deliberate "no". Throw one in `authenticate` or in a request's handler, and the client's `connect` or `request`
 * rejects with a Refusal of the same code and message. Any other error stays on the server.
 */
export class Refusal<Code extends string = string> extends TautlineError {
  override readonly name: string = "Refusal";
  declare readonly code: Code;

  constructor(code: Code, message: string = code) {
    super(code, message);
  }
}

/** The refusal that a server's JSON describes, whatever is in it. */
export function toRefusal({ code, message }: Record<string, unknown>): Refusal {
  return new Refusal(
    typeof code === "string" ? code : "internal-error",
    typeof message === "string" ? message : undefined,
  );
}
