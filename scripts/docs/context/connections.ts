import type { Client } from "tautline/client";
import type { Peer } from "tautline/server";

export declare const client: Client;
export declare const peer: Peer;
export declare function showBanner(text: string): void;
export declare function hideBanner(): void;
