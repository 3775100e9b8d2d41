import { defineProtocol, json, reliable } from "tautline";

export { connect } from "tautline/client";
export { tautline } from "tautline/vite";

export const protocol = defineProtocol({ chat: reliable(1, json<{ text: string }>()) });
