import type { CloseReason, JoinedRoom, Transport } from "../core/index.ts";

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
  /** This client has entered a room, or is now in none. There is a reason if the server has taken it out. */
  room: (room: JoinedRoom | undefined, reason?: CloseReason) => void;
  /** The `metadata`, `open` or `waitingFor` of this client's room has changed. */
  roomUpdate: (room: JoinedRoom) => void;
  /** Another player has joined or left this client's room. */
  join: (playerId: string) => void;
  leave: (playerId: string) => void;
}
