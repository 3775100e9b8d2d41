import { defineProtocol, json, latest } from "tautline";
import type { Server } from "tautline/server";

const protocol = defineProtocol({ ball: latest(4, json<{ x: number; y: number }>()) });

export declare const server: Server<typeof protocol>;
export declare function moveBall(): { x: number; y: number };
