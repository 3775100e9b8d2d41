/** The codes that Tautline itself closes with. A game may add its own. */
export type CloseCode =
  | "client-closed"
  | "kicked"
  | "replaced"
  | "server-closed"
  | "server-error"
  | "timeout"
  | "backlog-limit"
  | "rate-limit"
  | "message-too-large"
  | "protocol-error"
  | "resume-refused"
  | "moved"
  | "move-failed"
  | "worker-failed"
  | (string & {});

/** Why a connection ended. Both ends see the same reason whenever they can still reach each other. */
export interface CloseReason {
  readonly code: CloseCode;
  /** For people. When it comes from a client, treat it as a player's text. */
  readonly message: string;
}

/** These keep a reason's JSON within one datagram, even if every character needs a six-byte escape. */
const MAX_CODE_LENGTH = 32;
const MAX_MESSAGE_LENGTH = 128;

class Reason implements CloseReason {
  readonly code: string;
  readonly message: string;

  constructor(code: string, message: string) {
    this.code = code.slice(0, MAX_CODE_LENGTH);
    this.message = message.slice(0, MAX_MESSAGE_LENGTH);
  }

  toString(): string {
    return `${this.code}: ${this.message}`;
  }
}

export function closeReason(code: CloseCode, message: string): CloseReason {
  return new Reason(code, message);
}

/** A server recognises this reason by its message text, and may then hold the player's seat. */
export const PAGE_CLOSED: CloseReason = /* @__PURE__ */ closeReason("client-closed", "the page was closed");

/** Makes a reason of what a caller or a peer gave: a message, a `{ code, message }`, or anything else. */
export function toCloseReason(given: unknown, code: CloseCode, message: string): CloseReason {
  if (typeof given === "string") return closeReason(code, given);
  const fields = given as Partial<Record<keyof CloseReason, unknown>> | null | undefined;
  return closeReason(
    typeof fields?.code === "string" ? fields.code : code,
    typeof fields?.message === "string" ? fields.message : message,
  );
}
