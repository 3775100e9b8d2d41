import type { Protocol } from "../core/index.ts";
import { scalarKernel } from "../fec/index.ts";
import { pageRuntime as runtime } from "../runtime/index.ts";
import { browserRtcConnector, socketConnector } from "../transports/index.ts";
import { Client, type ClientPlatform } from "./client.ts";
import { type ConnectOptions, isDirect } from "./options.ts";
import { watchPage, web } from "./platform.ts";
import { InlineEngine } from "./session/inline-engine.ts";
import { spawnEngine } from "./worker/spawn.ts";

export type * from "./types.ts";

const browser: ClientPlatform = {
  ...web,
  runtime,
  watchPage,
  storage: () => sessionStorage,
  connectors: [browserRtcConnector, socketConnector((url, protocols) => new WebSocket(url, protocols))],
  // The scalar kernel takes microseconds a frame for one player, and needs nothing from a Content Security Policy.
  createEngine: async (parts, settings) =>
    (settings.worker && (await spawnEngine(parts, settings))) || new InlineEngine(parts, runtime, scalarKernel),
  loadMigration: () => import("./rooms/migration.ts"),
};

/**
 * Logs in at a server and resolves once messages can flow. `url` may be `http://`, `https://`, `ws://`, `wss://` or a
 * bare `host:port`, with or without a path. It may also be a server's `directUrl`.
 */
export function connect<P extends Protocol>(url: string | URL, options: ConnectOptions<P>): Promise<Client<P>> {
  return isDirect(url)
    ? import("./direct/direct.ts").then((direct) => direct.connectDirect(browser, url, options))
    : Client.connect(browser, url, options);
}
