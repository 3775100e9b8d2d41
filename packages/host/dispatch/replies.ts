import type { BufferPool, Packet } from "../../bytes/index.ts";
import {
  type Coder,
  type DropCause,
  encodeJson,
  FIRST_SDK_ID,
  type Handler,
  type MessageRegistry,
  type MessageType,
  REPLY_HEADER_BYTES,
  REPLY_ID,
  REQUEST_HEADER_BYTES,
  Refusal,
} from "../../core/index.ts";
import type { Reporter } from "../errors/reporter.ts";
import type { Peer } from "../rooms/room.ts";
import type { BaseSettings } from "../settings.ts";
import { isPromise } from "../steps.ts";

export interface ReplyParts {
  readonly settings: BaseSettings;
  readonly registry: MessageRegistry;
  readonly pool: BufferPool;
  readonly reporter: Reporter;
}

/** Runs a request's handler and sends what comes of it. Only a `Refusal` reaches the client as it was thrown. */
export function answer(
  parts: ReplyParts,
  type: MessageType,
  request: Packet,
  handler: Handler<Peer> | undefined,
  peer: Peer,
): DropCause | undefined {
  if (request.size < REQUEST_HEADER_BYTES) return "undecodable";
  const call = request.view.getUint32(request.start, true);
  request.start += REQUEST_HEADER_BYTES;
  const { pool, registry, reporter } = parts;
  const { limits } = parts.settings;
  const { session } = peer;
  session.countReceived(type, request.size);

  const send = (packet: Packet, refused: boolean): void => {
    packet.start = 0;
    packet.view.setUint32(0, call, true);
    packet.view.setUint8(4, refused ? 1 : 0);
    session.send(type.lane, REPLY_ID, packet, type, REPLY_HEADER_BYTES);
    pool.release(packet);
  };
  const refuse = (error: unknown): void => {
    const { code, message } = reporter.refusalFor(error, "The server failed", peer);
    const json = encodeJson({ code, message });
    const packet = pool.acquire(json.length, REPLY_HEADER_BYTES);
    packet.append(json, 0, json.length);
    send(packet, true);
  };
  const reply = (value: unknown): void => {
    const maxBytes = type.id < FIRST_SDK_ID ? limits.messageBytes : Infinity;
    send((type.replyCoder as Coder).encode(value, pool, REPLY_HEADER_BYTES, maxBytes), false);
  };

  let message: unknown;
  try {
    message = type.coder.decode(request, false);
  } catch {
    refuse(new Refusal("bad-request", `"${type.name}" does not decode on the server`));
    return "undecodable";
  }
  try {
    if (!handler) throw new Refusal("no-handler", `The server has no handler for "${type.name}"`);
    // A departure is asked for only once, by a client that can no longer turn back, and is answered at once.
    if (session.pendingRequests >= limits.pendingRequests && type !== registry.control["rooms.depart"]) {
      throw new Refusal("too-many-requests", "Too many requests are waiting: see limits.pendingRequests");
    }
    const result = handler(message as never, peer);
    if (isPromise(result)) {
      session.pendingRequests++;
      void Promise.resolve(result)
        .finally(() => session.pendingRequests--)
        .then(reply)
        .catch(refuse);
    } else reply(result);
  } catch (error) {
    refuse(error);
  }
  return handler ? undefined : "unhandled";
}
