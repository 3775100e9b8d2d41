import { defineProtocol, latest, reliable, request, unreliable } from "tautline";
import { ChatLine, Kill, Network, NetworkReply, Resends, Shot, Text } from "../generated/shooter.js";
import { sync } from "./rules.ts";

export const protocol = defineProtocol({
  ...sync.messages,
  name: reliable(1, Text, { from: "client" }),
  say: reliable(2, Text, { from: "client" }),
  chat: reliable(3, ChatLine, { from: "server" }),
  kill: reliable(5, Kill, { from: "server" }),
  shot: unreliable(6, Shot, { from: "server" }),
  network: request(7, Network, NetworkReply),
  resends: latest(8, Resends, { from: "server" }),
});

export type Protocol = typeof protocol;
