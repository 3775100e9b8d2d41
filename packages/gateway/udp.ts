import { createSocket, type Socket } from "node:dgram";
import { lookup } from "node:dns/promises";
import { badOption, TautlineError } from "../bytes/index.ts";

export const MAX_PORT = 65_535;
/** A few send windows with their parity. The usual default holds less than one, and the rest would be lost. */
const RECEIVE_BUFFER_BYTES = 1 << 20;

/** Resolves `host`, and makes a socket of its family. IPv4 comes first, since most KCP servers listen only on that. */
export async function socketFor(host: string): Promise<{ udp: Socket; address: string }> {
  if (typeof host !== "string" || host === "") throw badOption("host", "a host name or an IP address", host);
  const found = await lookup(host, { all: true }).catch((cause: unknown) => {
    throw new TautlineError("unknown-host", `${host} has no address: check its spelling`, { cause });
  });
  const { address, family } = found.find((entry) => entry.family === 4) ?? found[0];
  const udp = createSocket(family === 6 ? "udp6" : "udp4");
  udp.once("listening", () => {
    try {
      udp.setRecvBufferSize(RECEIVE_BUFFER_BYTES);
    } catch {
      // Some systems refuse a size above their cap. The default costs only resends.
    }
  });
  return { udp, address };
}

/** Closes a socket after the sends of this turn have left. */
export function closeSoon(udp: Socket): Promise<void> {
  return new Promise((resolve) => setImmediate(() => udp.close(resolve)));
}
