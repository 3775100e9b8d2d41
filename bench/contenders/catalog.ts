import type { ContenderId } from "../types.ts";

interface Contender {
  label: string;
  /** Its ends are `<module>.client.ts` and `<module>.server.ts`. */
  module: string;
  /** Whether it resends at all. If not, what it loses is lost, not late. */
  reliable: boolean;
  /** Whether it is wired for the "bulk" lane. */
  bulk: boolean;
  /** Processor time per message, beside the others. It decides how many connections run at once. */
  cost: number;
}

export const CONTENDERS: Record<ContenderId, Contender> = {
  websocket: { label: "WebSocket", module: "websocket", reliable: true, bulk: true, cost: 0.6 },
  datachannel: { label: "Reliable DataChannel", module: "datachannel", reliable: true, bulk: false, cost: 1 },
  geckos: { label: "geckos.io (unreliable)", module: "geckos", reliable: false, bulk: false, cost: 1 },
  "tautline-kcp": { label: "Tautline, KCP alone", module: "tautline", reliable: true, bulk: true, cost: 1 },
  "tautline-block": { label: "Tautline, block 10+3", module: "tautline", reliable: true, bulk: true, cost: 1.2 },
  tautline: { label: "Tautline", module: "tautline", reliable: true, bulk: true, cost: 1.2 },
};

export const CONTENDER_IDS = Object.keys(CONTENDERS) as ContenderId[];
