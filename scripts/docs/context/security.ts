import { defineProtocol } from "tautline";

export { createServer } from "tautline/server";
export const protocol = defineProtocol({});
export declare function findUser(token: string | undefined): Promise<{ id: string } | undefined>;
