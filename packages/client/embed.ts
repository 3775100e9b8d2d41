// For a package that runs clients on a platform of its own.
export { Client, type ClientPlatform } from "./client.ts";
export { type DirectAddress, parseDirectUrl, writeDirectAnswer } from "./direct/address.ts";
export { type ConnectOptions, isDirect, signalUrl } from "./options.ts";
export { type PageListener, watchPage, web } from "./platform.ts";
export { Migration } from "./rooms/migration.ts";
export { InlineEngine } from "./session/inline-engine.ts";
