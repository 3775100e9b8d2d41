import { defineProtocol, json, reliable } from "tautline";
import type { Room } from "tautline/server";

export { connect } from "tautline/client";
export { createServer } from "tautline/server";

interface Account {
  id: string;
  name: string;
  banned: boolean;
}

export const protocol = defineProtocol({ scores: reliable(1, json<number[]>()) });
export declare const url: string;
export declare const token: string;
export declare function authenticate(token: string | undefined): Promise<Account | undefined>;
export declare const accounts: { find: typeof authenticate };
export declare const sessions: { find(cookie: string | undefined): Promise<Account | undefined> };
export declare function scoresOf(room: Room<typeof protocol, undefined, undefined>): number[];
export declare function showScores(scores: number[]): void;
