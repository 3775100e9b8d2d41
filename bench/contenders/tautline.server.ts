import { createServer } from "tautline/server";
import type { Channel, Open } from "../types.ts";
import { fecOption, LANES, protocol } from "./tautline.ts";

const open: Open = async ({ contender, host, port }, events) => {
  const channel: Channel = { send: () => false };
  const server = createServer({ protocol, publicAddress: { host, port }, ...fecOption(contender) });
  server.on("connect", (peer) => {
    peer.on("drain", () => events.drained());
    channel.send = (lane, bytes) => peer.send(lane, bytes);
    channel.stats = () => peer.stats;
  });
  server.on("disconnect", (_peer, reason) => events.closed(JSON.stringify(reason)));
  for (const lane of LANES) server.handle(lane, (bytes) => events.message(bytes));
  await server.listen({ host, port });
  return channel;
};

export default open;
