import type { Packet } from "../bytes/index.ts";
import {
  type Coder,
  type DropCause,
  encodeJson,
  FIRST_SDK_ID,
  REPLY_HEADER_BYTES,
  REPLY_ID,
  Refusal,
  type Route,
} from "../core/index.ts";
import type { Hub } from "./hub.ts";
import type { Peer } from "./peer.ts";

/** Runs a request's handler and sends what comes of it. Only a `Refusal` reaches the client as it was thrown. */
export function answer(hub: Hub, route: Route, call: number, work: (() => unknown) | DropCause, peer: Peer): void {
  const { pool } = hub;
  const { limits } = hub.settings;

  const send = (packet: Packet, refused: boolean): void => {
    packet.start = 0;
    packet.view.setUint32(0, call, true);
    packet.view.setUint8(4, refused ? 1 : 0);
    peer.session.send(route.lane, REPLY_ID, packet);
    pool.release(packet);
  };
  const refuse = (error: unknown): void => {
    if (!(error instanceof Refusal)) hub.report(error, peer);
    const { code, message } = error instanceof Refusal ? error : new Refusal("internal-error", "The server failed");
    const json = encodeJson({ code, message });
    const packet = pool.acquire(json.length, REPLY_HEADER_BYTES);
    packet.append(json, 0, json.length);
    send(packet, true);
  };
  const reply = (value: unknown): void => {
    const maxBytes = route.id < FIRST_SDK_ID ? limits.messageBytes : Infinity;
    send((route.replyCoder as Coder).encode(value, pool, REPLY_HEADER_BYTES, maxBytes), false);
  };

  try {
    if (work === "unhandled") throw new Refusal("no-handler", `The server has no handler for "${route.name}"`);
    if (typeof work === "string") throw new Refusal("bad-request", `"${route.name}" does not decode on the server`);
    // A departure is asked for only once, by a client that can no longer turn back, and is answered at once.
    if (peer.pendingRequests >= limits.pendingRequests && route !== hub.catalog.control["rooms.depart"]) {
      throw new Refusal("too-many-requests", "Too many requests are waiting: see limits.pendingRequests");
    }
    const result = work() as PromiseLike<unknown> | undefined;
    if (typeof result?.then !== "function") {
      reply(result);
      return;
    }
    peer.pendingRequests++;
    void Promise.resolve(result)
      .then(reply)
      .catch(refuse)
      .then(() => peer.pendingRequests--);
  } catch (error) {
    refuse(error);
  }
}
