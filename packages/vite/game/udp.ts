import { createRelay, type Relay } from "../../netsim/index.ts";
import { readEnvironment, type Server } from "../../server/embed.ts";
import type { Launch } from "../messages.ts";

/** Opens the server's UDP port where Vite listens. If there is a panel, it is behind the relay that is returned. */
export async function listenUdp(server: Server, { host, port, traces }: Launch): Promise<Relay | undefined> {
  // Vite's port number for UDP too, so that a container or a firewall needs one number. If that is taken, any will do.
  const onVitesPort = <T>(bind: (port: number) => Promise<T>): Promise<T> => bind(port).catch(() => bind(0));
  // A `publicAddress` in the game's options is that of production, so only the environment's counts.
  const { publicAddress } = readEnvironment();
  if (traces === undefined) {
    await onVitesPort((port) => server.listenAs(publicAddress ?? [], { noServer: true, host, port }));
    return undefined;
  }
  const relay = await onVitesPort((port) => createRelay({ host, port }));
  const announced = { host: publicAddress?.host, port: publicAddress?.port ?? relay.port };
  const game = await server.listenAs(announced, { noServer: true, host, port: 0 });
  relay.setTarget({ host: host === "0.0.0.0" ? "127.0.0.1" : host, port: game.port });
  return relay;
}
