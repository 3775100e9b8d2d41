import { type Codec, defineProtocol, json, latest } from "tautline";
import type { Client } from "tautline/client";
import { defineSync, joinWorld } from "tautline/sync";

declare const Dot: Codec<{ x: number }>;
const sync = defineSync({ entity: Dot, input: Dot, move() {} });
const protocol = defineProtocol({ ...sync.messages, resends: latest(1, json<number>()) });

export { showOverlay } from "tautline/overlay";
export declare const client: Client<typeof protocol>;
export const world = joinWorld(client, sync, { input: () => ({ x: 0 }) });
