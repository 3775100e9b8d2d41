import { TautlineError } from "../../bytes/index.ts";
import { type Protocol, Refusal } from "../../core/index.ts";
import { Client, type ClientPlatform } from "../client.ts";
import type { ConnectOptions } from "../options.ts";
import { parseDirectUrl } from "./address.ts";
import { DirectConnector } from "./direct-connector.ts";

/** `connect` for a server's `directUrl`. It is the usual client, on a platform whose links carry the signalling. */
export async function connectDirect<P extends Protocol>(
  platform: ClientPlatform,
  directUrl: string | URL,
  options: ConnectOptions<P>,
): Promise<Client<P>> {
  const address = parseDirectUrl(directUrl);
  const { credentials, transports, iceServers } = options ?? {};
  if (credentials) {
    throw new TautlineError(
      "bad-option",
      "A direct URL has no HTTP to carry cookies: leave `credentials` out, and use `token`",
    );
  }
  if (Array.isArray(transports) && !transports.includes("webrtc")) {
    throw new TautlineError(
      "bad-option",
      'A direct URL has no WebSocket: leave `transports` out, or put "webrtc" in it',
    );
  }
  // The client knows a server by an HTTP URL, and saves its seat under that. Nothing is fetched from it.
  const url = new URL(`http://${address.host}:${address.port}/${address.fingerprint}`);
  const { runtime, connectors } = platform;
  const direct = new DirectConnector({ address, url, runtime, iceServers, connector: connectors[0] });
  try {
    return await Client.connect({ ...platform, connectors: [direct], post: direct.post }, url, options);
  } catch (error) {
    const timedOut = error instanceof TautlineError && !(error instanceof Refusal) && error.code === "connect-timeout";
    throw (timedOut && direct.first?.explain()) || error;
  }
}
