import { badOption } from "../bytes/index.ts";
import type { CloseReason } from "./close-reason.ts";
import type { JoinedRoom } from "./rooms.ts";

/** Raised whenever two releases could not understand each other. */
export const WIRE_VERSION = 1;

/** The newest format of `tautline/sync` that this version reads. A client that names none at login reads only the first. */
export const SYNC_FORMAT = 2;

/** The newest format of the room messages. An end that names none at login knows only the first. */
export const ROOMS_FORMAT = 2;

/** Signalling is a POST to, and the fallback a WebSocket on, this path under the server's URL. */
export const SIGNAL_PATH = "/tautline";

export type Transport = "webrtc" | "websocket";
/** The default of the `transports` option. */
export const TRANSPORTS: readonly Transport[] = ["webrtc", "websocket"];

/** Checks the `transports` option of either end. */
export function checkTransports(transports: readonly Transport[]): void {
  if (!Array.isArray(transports) || !transports[0] || transports.some((kind) => !TRANSPORTS.includes(kind))) {
    throw badOption("transports", 'a list of "webrtc", "websocket" or both', transports);
  }
}

/** The JSON body of the POST. Without `key` it logs in; with it, it asks for a new link or says goodbye. */
export interface Hello {
  wire: number;
  sync?: number;
  rooms?: number;
  version?: string | number;
  token?: string;
  /** True if the page sends its cookies. */
  credentials?: boolean;
  /** Asks for a `rejoinKey`. With an earlier one, it asks for that one's seat too. */
  rejoin?: boolean | string;
  key?: string;
  offer?: string;
  leave?: CloseReason;
  /** For a move from another node, with the room's password if it has one. */
  ticket?: string;
  password?: string;
}

/** The JSON answer to a `Hello`. A refusal is `{ code, message }` instead, with a status of 400 or more. */
export interface Welcome {
  id: string;
  key: string;
  transports: Transport[];
  answer?: string;
  /** Set by a node of a cluster: its own address, for every later request. The first may have gone through a balancer. */
  url?: string;
  rooms?: number;
  /** Takes this player's seat back after a reload. Only a server with `holdSeatMs` gives one. */
  rejoinKey?: string;
  /** Set if the login has taken a seat back. */
  rejoined?: { room?: JoinedRoom };
  resumeWindowMs: number;
  /** The largest messages from the server and from the client. */
  messageBytes: number;
  clientMessageBytes: number;
  backlogBytes: number;
}
