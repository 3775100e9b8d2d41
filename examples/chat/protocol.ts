import { defineProtocol, reliable } from "tautline";
import { Line, Say } from "./generated/chat.js";

export const protocol = defineProtocol({
  say: reliable(1, Say, { from: "client" }),
  line: reliable(2, Line, { from: "server" }),
});
