import { type Codec, defineProtocol, reliable, request } from "tautline";
import type { Client } from "tautline/client";
import type { Server } from "tautline/server";

export { Refusal } from "tautline";
export { connect } from "tautline/client";
export { createServer } from "tautline/server";

export declare const Chat: Codec<{ text: string }>;
export declare const Input: Codec<{ right: number }>;
export declare const Snapshot: Codec<{ tick: number }>;
export declare const BuyRequest: Codec<{ item: number }>;
export declare const BuyResponse: Codec<{ ok: boolean }>;
export const protocol = defineProtocol({ chat: reliable(1, Chat), buy: request(4, BuyRequest, BuyResponse) });

export declare const client: Client<typeof protocol>;
export declare const server: Server<typeof protocol, { gold: number }>;
export declare const signal: AbortSignal;
export declare const url: string;
export declare function play(client: Client<typeof protocol>): void;
export declare function price(order: { item: number }): number;
export declare function showError(code: string, message: string): void;
export declare function showReceipt(receipt: { ok: boolean }): void;
export declare function showShop(): void;
