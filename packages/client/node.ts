import type { Protocol } from "../core/index.ts";
import { fastestKernel } from "../fec/index.ts";
import { nodeRuntime as runtime } from "../runtime/node.ts";
import { nodeRtcConnector, nodeSocketConnector } from "../transports/node.ts";
import { Client, type ClientPlatform } from "./client.ts";
import { type ConnectOptions, isDirect } from "./options.ts";
import { web } from "./platform.ts";
import { InlineEngine } from "./session/inline-engine.ts";

export type * from "./types.ts";

const node: ClientPlatform = {
  ...web,
  runtime,
  connectors: [nodeRtcConnector, nodeSocketConnector],
  createEngine: (parts) => new InlineEngine(parts, runtime, fastestKernel()),
  loadMigration: () => import("./rooms/migration.ts"),
};

/** `connect` for Node programs, such as bots and tests. It takes the same options as in a browser. */
export function connect<P extends Protocol>(url: string | URL, options: ConnectOptions<P>): Promise<Client<P>> {
  return isDirect(url)
    ? import("./direct/direct.ts").then((direct) => direct.connectDirect(node, url, options))
    : Client.connect(node, url, options);
}
