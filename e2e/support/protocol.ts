import { bytes, defineProtocol, latest, reliable, request, unreliable } from "tautline";
import { Numbered, Text } from "./generated/messages.js";

export const protocol = defineProtocol({
  ordered: reliable(1, Numbered),
  side: reliable(2, Numbered, { channel: 2 }),
  loose: unreliable(3, Numbered),
  state: latest(4, Numbered),
  map: reliable(5, bytes, { channel: 1 }),
  /** Has no handler until a spec gives it one. */
  note: reliable(6, Text),
  echo: request(7, Text, Text),
});

export type TestProtocol = typeof protocol;
