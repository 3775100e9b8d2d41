import { networkInterfaces } from "node:os";
import { SERVER_SOCKET, type SocketKind } from "../udp/bind.ts";

/** Every kind of socket that works on this system. */
export const SOCKET_KINDS: SocketKind[] = [...new Set<SocketKind>(["dgram", SERVER_SOCKET])];

export const hasIPv6 = Object.values(networkInterfaces()).some((list) =>
  list?.some(({ address }) => address === "::1"),
);
