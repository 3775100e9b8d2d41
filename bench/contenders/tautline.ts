import { bytes, defineProtocol, latest, reliable } from "tautline";
import type { ContenderId, Lane } from "../types.ts";

export const LANES: readonly Lane[] = ["reliable", "latest", "bulk"];

export const protocol = defineProtocol({
  reliable: reliable(1, bytes),
  latest: latest(2, bytes),
  bulk: reliable(3, bytes, { channel: 1 }),
});

/** The only option that differs between Tautline's contenders. Both ends are given it. */
export function fecOption(contender: ContenderId): { fec?: "off" | { data: number; parity: number } } {
  if (contender === "tautline-kcp") return { fec: "off" };
  if (contender === "tautline-block") return { fec: { data: 10, parity: 3 } };
  return {};
}
