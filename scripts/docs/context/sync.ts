import { type Codec, defineProtocol } from "tautline";
import type { Client } from "tautline/client";
import type { Peer, Room, Server } from "tautline/server";
import { defineSync, hostWorld, joinWorld, kinds } from "tautline/sync";

export { defineSync, hostWorld };

interface Point {
  x: number;
  y: number;
}
interface Controls {
  right: number;
  fire: boolean;
}
interface ShipState {
  pos: (Point & { z: number }) | null;
  rot: (Point & { z: number; w: number }) | null;
  turret: { yaw: number } | null;
  life: number;
}

export declare const Player: Codec<Point & { health: number }>;
export declare const Pellet: Codec<Point>;
declare const Mine: Codec<Point & { team: number }>;
export declare const Ship: Codec<ShipState>;
export declare const Keys: Codec<Controls>;
export declare const Match: Codec<{ secondsLeft: number }>;
export declare const Bag: Codec<{ coins: number }>;

export const entity = kinds({ player: Player, pellet: Pellet, mine: Mine });
type Entity = ReturnType<typeof entity.decode>;
export const input = Keys;
export declare function move(entity: Entity, keys: Controls): Point | undefined;
export declare function fly(ship: ShipState, keys: Controls): void;
export const sync = defineSync({ entity, input, move, shared: Match, personal: Bag });
const protocol = defineProtocol({ ...sync.messages });

export declare const server: Server<typeof protocol>;
export declare const room: Room<typeof protocol>;
export declare const peer: Peer<typeof protocol>;
export const world = hostWorld(room, sync);
export declare function teamOf(player: typeof peer): number;
export declare function hits(shot: Point, target: Entity): boolean;

export declare const client: Client<typeof protocol>;
export declare function readKeys(): Controls;
export const view = joinWorld(client, sync, { input: readKeys });
export declare function draw(entity: Entity): void;
export declare function makeSprite(id: number, entity: Entity): void;
export declare function destroySprite(id: number): void;
export declare function showTimer(secondsLeft: number): void;
export declare function showCoins(coins: number): void;
