import { once } from "node:events";
import { createServer } from "node:http";
import { geckos, type ServerChannel } from "@geckos.io/server";
import type { Open } from "../types.ts";

/** Raw messages on geckos.io's default channel: unordered, and never resent. */
const open: Open = async ({ host, port }, events) => {
  let channel: ServerChannel | undefined;
  const label = String(port);
  const signalling = createServer();
  const server = geckos({ label, iceServers: [], multiplex: false, portRange: { min: port, max: port } });
  server.addServer(signalling);
  server.onConnection((opened) => {
    // Every geckos.io server in a process hears of every connection.
    if (opened.dataChannelOptions.label !== label) return;
    channel = opened;
    channel.onRaw((data) => events.message(data as Buffer));
  });
  await once(signalling.listen(port, host), "listening");
  return {
    send: (_lane, bytes) => {
      channel?.raw.emit(bytes);
      return true;
    },
  };
};

export default open;
