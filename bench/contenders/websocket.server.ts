import { once } from "node:events";
import { type WebSocket, WebSocketServer } from "ws";
import type { Open } from "../types.ts";

/** `ws` turns Nagle's algorithm off by itself, and compression is off by default. */
const open: Open = async ({ host, port }, events) => {
  let socket: WebSocket | undefined;
  const server = new WebSocketServer({ host, port }).on("connection", (accepted) => {
    socket = accepted;
    socket.on("message", (data: Buffer) => events.message(data));
    socket.on("error", (error) => events.closed(error.message));
  });
  await once(server, "listening");
  return {
    send: (lane, bytes) => {
      // A bulk message waits for the one before it to reach the kernel, whose own buffer keeps the link full.
      socket?.send(bytes, lane === "bulk" ? (error) => error || events.drained() : undefined);
      return lane !== "bulk";
    },
  };
};

export default open;
