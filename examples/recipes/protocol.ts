import { defineProtocol, json, reliable } from "tautline";

export const protocol = defineProtocol({
  tap: reliable(1, json<null>(), { from: "client" }),
  score: reliable(2, json<{ taps: number; lastBy: string }>(), { from: "server" }),
});
