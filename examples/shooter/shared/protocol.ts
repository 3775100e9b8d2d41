import { defineProtocol, reliable, unreliable } from "tautline";
import { ChatLine, Kill, Shot, Text } from "../generated/shooter.js";
import { panelMessages } from "../panel/messages.ts";
import { sync } from "./rules.ts";

export const protocol = defineProtocol({
  ...sync.messages,
  name: reliable(1, Text, { from: "client" }),
  say: reliable(2, Text, { from: "client" }),
  chat: reliable(3, ChatLine, { from: "server" }),
  kill: reliable(5, Kill, { from: "server" }),
  shot: unreliable(6, Shot, { from: "server" }),
  ...panelMessages,
});

export type Protocol = typeof protocol;
