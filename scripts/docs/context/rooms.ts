import { defineProtocol, json, latest, type RoomInfo, reliable, request, unreliable } from "tautline";
import type { Client } from "tautline/client";
import type { Server } from "tautline/server";

export type { Room } from "tautline/server";
export { createServer, Refusal } from "tautline/server";

interface Input {
  turn: number;
}
interface Snapshot {
  positions: number[];
}
type Teams = readonly (readonly string[])[];

export const protocol = defineProtocol({
  input: unreliable(1, json<Input>(), { from: "client" }),
  world: latest(2, json<Snapshot>(), { from: "server" }),
  ready: reliable(3, json<{ ready: boolean }>()),
  kick: request(4, json<{ playerId: string }>(), json<object>()),
});

export declare class World {
  spawn(playerId: string): void;
  remove(playerId: string): void;
  steer(playerId: string, input: Input): void;
  step(): Snapshot;
}
export declare const server: Server<typeof protocol>;
export declare const accounts: { find(token: string | undefined): Promise<{ id: string; elo: number } | undefined> };
export declare function startDuel(room: { id: string }, teams: Teams | undefined): void;

export declare const client: Client<typeof protocol>;
export declare const typedCode: string;
export declare const cancelButton: HTMLButtonElement;
export declare function draw(snapshot: Snapshot): void;
export declare function showList(rooms: RoomInfo[]): void;
export declare function showInvite(code: string, link: string): void;
export declare function showTeams(teams: Teams): void;
export declare function showError(error: unknown): void;
export declare function showScreen(phase: unknown, ready: unknown): void;
export declare function showLobby(message: string): void;
