import type { MessageName, Received, Sent } from "tautline";
import type { Client } from "tautline/client";
import type { Host, Peer, Room } from "tautline/server";
import type { protocol } from "./protocol.ts";

type Game = typeof protocol;

/** What the server's `authenticate` returns. */
export interface User {
  name: string;
}

export type GameClient = Client<Game>;
export type GamePeer = Peer<Game, User>;
export type GameRoom = Room<Game, User>;
/** A real server, a local one and a simulated one are each a Host. */
export type GameHost = Host<Game, User>;
export type Score = Received<Game["score"]>;

/** A helper for any message: the name decides the type of the message. */
export function sendToEach<Name extends MessageName<Game, "server">>(
  peers: Iterable<GamePeer>,
  name: Name,
  message: Sent<Game[Name]>,
): void {
  for (const peer of peers) peer.send(name, message);
}

/** A helper for any game: a type with no arguments takes any protocol. */
export function describeLink(client: Client): string {
  return `${client.transport} on the ${client.thread} thread`;
}
