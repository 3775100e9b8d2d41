import { connect } from "tautline/client";
import type { Open } from "../types.ts";
import { fecOption, LANES, protocol } from "./tautline.ts";

const open: Open = async ({ contender, host, port }, events) => {
  const client = await connect(`http://${host}:${port}`, {
    protocol,
    transports: ["webrtc"],
    dispatch: "immediate",
    ...fecOption(contender),
  });
  for (const lane of LANES) client.handle(lane, (bytes) => events.message(bytes));
  client.on("drain", () => events.drained());
  client.on("close", (reason) => events.closed(JSON.stringify(reason)));
  return { send: (lane, bytes) => client.send(lane, bytes), stats: () => client.stats };
};

export default open;
