import type { MessageName, Protocol, Received, ReplySent, RequestName, RequestSpec } from "../../core/index.ts";

/** The names that a server or a room can handle. */
export type HandlerName<P extends Protocol> = MessageName<P, "client"> | RequestName<P>;

/** A request's handler returns the reply, or a promise of it. */
export type MessageHandler<P extends Protocol, Name extends keyof P, From> = (
  message: Received<P[Name]>,
  peer: From,
) => P[Name] extends RequestSpec ? ReplySent<P[Name]> | PromiseLike<ReplySent<P[Name]>> : unknown;
