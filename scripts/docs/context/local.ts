import { defineProtocol, json, reliable } from "tautline";
import { createLocalServer } from "tautline/local";

export const protocol = defineProtocol({ chat: reliable(1, json<{ text: string }>()) });
export const server = createLocalServer({ protocol });
