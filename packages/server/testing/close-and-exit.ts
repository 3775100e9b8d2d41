// A program that closes a busy server and does nothing else to end.
import { connect } from "../../client/node.ts";
import { createServer } from "../index.ts";

const server = createServer({ protocol: {} });
server.on("room", (room) => room.tick(60, () => {}));
server.rooms.create({ name: "lasting", persistent: true });
const { port } = await server.listen({ port: 0, host: "127.0.0.1" });
for (const transport of ["webrtc", "websocket"] as const) {
  const client = await connect(`127.0.0.1:${port}`, { protocol: {}, transports: [transport] });
  client.on("close", (reason) => console.log(`${reason}`));
  client.rooms.watch(() => {});
  await client.rooms.quickJoin();
}
await server.close("update");
