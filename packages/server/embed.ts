// For a package that runs a server on a clock and a network of its own.
export { subscriberOf } from "./client-address.ts";
export { checkOptions } from "./options.ts";
export { Server } from "./server.ts";
