import type { CloseReason, Transport } from "../core/index.ts";
import type { JoinedRoom } from "./rooms/rooms.ts";

export interface ClientEvents {
  /** Once, when the connection is over for good. */
  close: (reason: CloseReason) => void;
  /** A handler or a listener threw, or `rooms.watch` was refused. With no listener it is logged. */
  error: (error: unknown) => void;
  /** The server cannot be reached. Reliable messages queue, and the client keeps trying. */
  reconnecting: () => void;
  /** The server can be reached again, and nothing reliable was lost. */
  resumed: () => void;
  /** The connection has moved to the other transport. */
  transport: (transport: Transport) => void;
  /** The client is now on another node of the cluster, for the room that it joined. Its id is the same. */
  moved: () => void;
  /** The link is no longer backed up. */
  drain: () => void;
  /** This client has entered a room, or is now in none. */
  room: (room: JoinedRoom | undefined) => void;
  /** Another player has joined or left this client's room. */
  join: (playerId: string) => void;
  leave: (playerId: string) => void;
}
