import { defineProtocol } from "tautline";

export { connect } from "tautline/client";
export { createServer } from "tautline/server";
export const protocol = defineProtocol({});
export declare const token: string;
export declare function authenticate(token: string | undefined): Promise<{ id: string } | undefined>;
