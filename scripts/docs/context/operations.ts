import { defineProtocol } from "tautline";
import type { Logger } from "tautline/server";

export { createServer } from "tautline/server";
export const protocol = defineProtocol({});
export declare const logger: Logger;
