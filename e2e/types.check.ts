// Never run: `tsc` checks that the right calls compile and that each wrong one does not.
import { bytes, defineProtocol, latest, reliable, request, unreliable } from "tautline";
import { connect } from "tautline/client";
import { createServer } from "tautline/server";
import { Numbered, Text } from "./support/generated/messages.js";

const protocol = defineProtocol({
  chat: reliable(1, Text),
  input: unreliable(2, Numbered, { from: "client" }),
  world: latest(3, Numbered, { from: "server" }),
  buy: request(4, Numbered, Text),
  voice: unreliable(5, bytes),
});

const server = createServer({
  protocol,
  authenticate: async (token) => (token ? { gold: 5 } : undefined),
  roomState: () => ({ round: 1 }),
});
server.handle("input", (input, peer) => peer.send("world", { number: input.number + peer.user.gold }));
server.handle("buy", async (order) => ({ text: order.number.toFixed() }));
server.handle("voice", (sound) => server.broadcast("voice", sound));
server.on("room", (room) => room.handle("chat", (line, peer) => line.text.repeat(room.state.round + peer.user.gold)));
// @ts-expect-error Only the server sends it.
server.handle("world", () => {});
// @ts-expect-error Only a client sends it.
server.broadcast("input", {});
// @ts-expect-error The reply has no such field.
server.handle("buy", () => ({ price: 1 }));
// @ts-expect-error A request needs a reply.
server.handle("buy", () => {});
// @ts-expect-error The user has no such field.
server.on("connect", (peer) => peer.user.silver);
// @ts-expect-error There is no such event.
server.on("connected", () => {});

const client = await connect("localhost:9208", { protocol });
client.send("chat", { text: (await client.request("buy", { number: 7 })).text });
client.handle("world", (world) => world.number.toFixed());
client.on("close", (reason) => reason.code.length);
// @ts-expect-error There is no such message.
client.send("shout", { text: "" });
// @ts-expect-error The field has another type.
client.send("chat", { text: 1 });
// @ts-expect-error Only the server sends it.
client.send("world", {});
// @ts-expect-error A request is not sent with `send`.
client.send("buy", {});
// @ts-expect-error A message is not sent with `request`.
client.request("chat", {});
// @ts-expect-error Only a client sends it.
client.handle("input", () => {});
// @ts-expect-error It is not bytes.
client.send("voice", "hello");
// @ts-expect-error The message has no such field.
client.handle("chat", (line) => line.number);
