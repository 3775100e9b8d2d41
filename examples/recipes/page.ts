import { connect } from "tautline/client";
import { protocol } from "./protocol.ts";
import { describeLink } from "./types.ts";

const client = await connect(location.origin, { protocol, worker: true });
client.handle("score", ({ taps }) => {
  document.body.textContent = `Taps: ${taps}, over ${describeLink(client)}`;
});
await client.rooms.quickJoin();
client.send("tap", null);
