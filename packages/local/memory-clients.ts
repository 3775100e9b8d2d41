import { TautlineError } from "../bytes/index.ts";
import { Client, type ClientPlatform, type ConnectOptions, InlineEngine, Migration } from "../client/embed.ts";
import { DATAGRAM_OVERHEAD_BYTES, type Protocol } from "../core/index.ts";
import type { Kernel } from "../fec/index.ts";
import type { Caller, HostSettings } from "../host/index.ts";
import { type Conditions, PERFECT_LINK, type VirtualLink } from "../netsim/model.ts";
import { MemoryNetwork, type MemoryPort } from "../transports/memory/index.ts";

/** Those of `connect`, and a link. `protocol` and `version` default to the server's. */
export interface MemoryConnectOptions<P extends Protocol = Protocol>
  extends Partial<Omit<ConnectOptions<P>, "worker" | "iceServers">> {
  /** What this client's link does to packets. Default: nothing. */
  readonly conditions?: Conditions;
}

interface Parts extends Pick<ClientPlatform, "runtime" | "hasFrames" | "watchPage"> {
  readonly kernel: Kernel;
  createLink(conditions: Conditions): VirtualLink;
  find(url: URL): MemoryPort | undefined;
}

/** Connects ordinary clients to hosts in the same process, each over a link of its own. */
export class MemoryClients {
  readonly #parts: Parts;
  readonly #networks = new WeakMap<object, MemoryNetwork>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async connect<P extends Protocol>(
    url: string,
    server: Pick<HostSettings, "protocol" | "version">,
    from: Pick<Caller, "address" | "subscriber" | "headers">,
    { conditions = {}, ...options }: MemoryConnectOptions<P>,
    tab?: Pick<ClientPlatform, "watchPage" | "storage">,
  ): Promise<Client<P>> {
    const { runtime, kernel, createLink, find } = this.#parts;
    // A condition that was ignored would leave a perfect link, and a test that proves nothing.
    const stray = Object.keys(options).find((name) => Object.hasOwn(PERFECT_LINK, name));
    if (stray)
      throw new TautlineError("bad-option", `${stray} is a condition: use connect({ conditions: { ${stray} } })`);
    const link = createLink({ overheadBytes: DATAGRAM_OVERHEAD_BYTES });
    link.set(conditions);
    const network = new MemoryNetwork(link, runtime, { ...from, localAddress: "" }, find);
    const platform: ClientPlatform = {
      ...this.#parts,
      ...tab,
      connectors: network.connectors,
      post: network.post,
      createEngine: (parts) => new InlineEngine(parts, runtime, kernel),
      // Already loaded, because a simulation's clock would not wait for a file.
      loadMigration: async () => ({ Migration }),
    };
    const defaults = { protocol: server.protocol as P, version: server.version };
    const client = await Client.connect(platform, url, { ...defaults, ...options });
    this.#networks.set(client, network);
    return client;
  }

  networkOf(client: object): MemoryNetwork {
    const network = this.#networks.get(client);
    if (network) return network;
    throw new TautlineError("bad-option", "This takes a client that its own connect() has given, and not a peer");
  }
}
