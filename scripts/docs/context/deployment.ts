import type { RequestListener } from "node:http";
import { defineProtocol } from "tautline";
import type { Server } from "tautline/server";

export { createServer } from "tautline/server";
export const protocol = defineProtocol({});
export declare const server: Server<typeof protocol>;
export declare const servePage: RequestListener;
