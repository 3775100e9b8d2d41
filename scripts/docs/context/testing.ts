import { defineProtocol, json, reliable } from "tautline";
import type { Address } from "tautline/netsim";
import { simulate } from "tautline/testing";

export { expect } from "vitest";

export const protocol = defineProtocol({ chat: reliable(1, json<{ text: string }>()) });
export const sim = simulate({ protocol });
export const ann = await sim.connect();
export const link = sim.linkOf(ann);
export declare function startGameServer(options: {
  publicAddress: Address;
}): Promise<{ port: number; close(): Promise<void> }>;
