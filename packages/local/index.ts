import { badOption } from "../bytes/index.ts";
import { type Client, watchPage, web } from "../client/embed.ts";
import type { Protocol } from "../core/index.ts";
import { scalarKernel as kernel } from "../fec/index.ts";
import { checkHostOptions, Host, type HostOptions, type HostPlatform, type HostSettings } from "../host/index.ts";
import { createLink, RealClock, type VirtualLink } from "../netsim/model.ts";
import { pageRuntime as runtime } from "../runtime/index.ts";
import { MemoryPort } from "../transports/memory/index.ts";
import { MemoryClients, type MemoryConnectOptions } from "./memory-clients.ts";

export { Refusal } from "../core/index.ts";
export type { Host, HostOptions, Peer, Room } from "../host/index.ts";
export { type Conditions, parseTrace, type VirtualLink } from "../netsim/model.ts";
export type { MemoryConnectOptions as LocalConnectOptions };

const ADDRESS = "127.0.0.1";

/** Its players are in its own page, and can read its secrets there anyway. */
const page: HostPlatform = {
  runtime,
  kernel,
  sameSecret: (guess, secret) => guess === secret,
  withoutToken: (error) => error,
};

/** A game server inside a page or a Worker, as `createLocalServer` returns it. */
export class LocalServer<P extends Protocol = Protocol, User = unknown, State = unknown> extends Host<P, User, State> {
  readonly #settings: HostSettings;
  readonly #clients: MemoryClients;

  /** @internal */
  constructor(settings: HostSettings) {
    super(settings, page);
    const clock = new RealClock(false);
    const port = new MemoryPort(settings.transports, (acceptors) => this.signalling(acceptors));
    this.#settings = settings;
    this.#clients = new MemoryClients({
      ...{ runtime, kernel, watchPage, hasFrames: web.hasFrames },
      createLink: (conditions) => createLink(clock, Math.random, conditions),
      find: () => port,
    });
  }

  /** Logs a player in, and gives an ordinary client. It rejects as `connect` does. */
  async connect(options: MemoryConnectOptions<P> = {}): Promise<Client<P>> {
    if (typeof options !== "object" || !options) throw badOption("The options of connect()", "like { token }", options);
    const from = { address: ADDRESS, subscriber: ADDRESS, headers: {} };
    return this.#clients.connect(`http://${ADDRESS}`, this.#settings, from, options);
  }

  /** A client's link, to change its conditions. Its clock is `performance.now()`. */
  linkOf(client: Client<P>): VirtualLink {
    return this.#clients.networkOf(client).link;
  }
}

/** Makes a server that needs no network and no Node. It takes players at once, through its `connect`. */
export function createLocalServer<P extends Protocol, User = undefined, State = undefined>(
  options: HostOptions<P, User, State>,
): LocalServer<P, User, State> {
  return new LocalServer(checkHostOptions("createLocalServer", options));
}
