import { type Codec, defineProtocol } from "tautline";
import type { Client } from "tautline/client";
import type { Room } from "tautline/server";
import { defineSync, joinWorld, kinds } from "tautline/sync";

interface Vector {
  x?: number | null;
  y?: number | null;
  z?: number | null;
}
export declare class Ball {
  static encode(ball: Ball): Uint8Array;
  static decode(bytes: Uint8Array): Ball;
  pos?: Vector | null;
  rot?: (Vector & { w?: number | null }) | null;
  vel?: Vector | null;
  spin?: Vector | null;
  push: number;
}

export declare const Skater: Codec<{ x: number; right: number; reload: number }>;
export declare const Shot: Codec<{ x: number }>;
export declare const Keys: Codec<{ right: number; fire: boolean }>;

export const sync = defineSync({ entity: kinds({ skater: Skater, shot: Shot }), input: Keys, move() {} });
const protocol = defineProtocol({ ...sync.messages });

export declare const room: Room<typeof protocol>;
declare const client: Client<typeof protocol>;
export const view = joinWorld(client, sync, { input: () => ({}) });
