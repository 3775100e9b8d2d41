import { createServer } from "tautline/server";
import { protocol } from "./protocol.ts";

const MAX_TEXT_LENGTH = 500;

let guests = 0;

const server = createServer({ protocol, authenticate: () => ({ name: `Guest ${++guests}` }) });

server.on("connect", (peer) => server.broadcast("line", { text: `${peer.user.name} joined` }));
server.on("disconnect", (peer) => server.broadcast("line", { text: `${peer.user.name} left` }));
server.handle("say", ({ text }, peer) => {
  server.broadcast("line", { author: peer.user.name, text: text.slice(0, MAX_TEXT_LENGTH) });
});

export default server;
