import { defineProtocol } from "tautline";

export const protocol = defineProtocol({});
