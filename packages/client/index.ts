import type { Protocol } from "../core/index.ts";
import { browser } from "./browser.ts";
import { type Client, connectWith } from "./client.ts";
import type { ConnectOptions } from "./options.ts";

export type * from "./types.ts";

/**
 * Logs in at a server and resolves once messages can flow. `url` may be `http://`, `https://`, `ws://`, `wss://` or a
 * bare `host:port`, with or without a path.
 */
export function connect<P extends Protocol>(url: string | URL, options: ConnectOptions<P>): Promise<Client<P>> {
  return connectWith(browser, url, options);
}
