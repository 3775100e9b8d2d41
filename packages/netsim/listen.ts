import type { Socket } from "node:dgram";
import { once } from "node:events";
import { createServer, type Server } from "node:net";
import { TautlineError } from "../bytes/index.ts";
import { createUdpSocket } from "./udp-flow.ts";

/** A port that is free for UDP is now and then taken for TCP. */
const FREE_PORT_ATTEMPTS = 20;

export interface Listeners {
  udp: Socket;
  tcp: Server | undefined;
}

/** Binds UDP and, if asked, TCP to one port number. */
export async function listen(host: string, port: number, withTcp: boolean): Promise<Listeners> {
  for (let attempt = 1; ; attempt++) {
    const udp = createUdpSocket(host);
    const tcp = withTcp ? createServer({ allowHalfOpen: true, noDelay: true }) : undefined;
    try {
      await once(udp.bind(port, host), "listening");
      if (tcp) await once(tcp.listen(udp.address().port, host), "listening");
      // A failed accept costs that one connection.
      tcp?.on("error", () => {});
      return { udp, tcp };
    } catch (cause) {
      udp.close();
      const { code, message } = cause as NodeJS.ErrnoException;
      if (code !== "EADDRINUSE") {
        const problem = `The relay cannot listen on ${host} (${message}): use an address of this machine and a free port`;
        throw new TautlineError("listen-failed", problem, { cause });
      }
      if (port !== 0 || attempt === FREE_PORT_ATTEMPTS) {
        throw new TautlineError("port-in-use", `Port ${port} is taken: give the relay another, or 0 for any`, {
          cause,
        });
      }
    }
  }
}
