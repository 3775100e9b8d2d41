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
