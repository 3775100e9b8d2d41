// For a package that runs a server on a clock, a network or an HTTP server of its own.
export { subscriberOf } from "./client-address.ts";
export { readEnvironment } from "./environment.ts";
export { refuseUpgrade } from "./http-router.ts";
export { mount } from "./mount.ts";
export { checkOptions } from "./options.ts";
export { checkServer, Server } from "./server.ts";
