import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { type DataChannel, PeerConnection } from "node-datachannel";
import type { Open } from "../types.ts";

const open: Open = async ({ host, port }, events) => {
  let channel: DataChannel | undefined;
  const connection = new PeerConnection("bench", { iceServers: [], portRangeBegin: port, portRangeEnd: port });
  connection.onDataChannel((opened) => {
    channel = opened;
    channel.onMessage((data) => events.message(data as Buffer));
  });
  const signalling = createServer(async (request, response) => {
    connection.onGatheringStateChange((state) => {
      if (state !== "complete") return;
      response.writeHead(200, { "access-control-allow-origin": "*" }).end(connection.localDescription()?.sdp);
    });
    connection.setRemoteDescription(await text(request), "offer");
  });
  await once(signalling.listen(port, host), "listening");
  return {
    send: (_lane, bytes) => {
      channel?.sendMessageBinary(bytes);
      return true;
    },
  };
};

export default open;
