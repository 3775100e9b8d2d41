import { randomInt } from "node:crypto";
import { once } from "node:events";
import { checkInteger, TautlineError } from "../bytes/index.ts";
import { joinHostPort } from "../rtc/index.ts";
import { type KcpSocketOptions, resolveSocketOptions } from "./kcp-options.ts";
import { deliver, KcpSocket, lose } from "./kcp-socket.ts";
import { closeSoon, MAX_PORT, socketFor } from "./udp.ts";

export interface ConnectKcpOptions extends KcpSocketOptions {
  /** A name or an IP address. @defaultValue "127.0.0.1" */
  host?: string;
  port: number;
  /** The conversation number, for a server that expects one: 0 for csharp-kcp and java-Kcp. @defaultValue random */
  conv?: number;
}

/** A refusal overtakes the datagrams that a server sent before it exited. They get this long, and one more poll. */
const REFUSAL_GRACE_MS = 20;

/**
 * Opens a KCP conversation from a UDP port of its own. KCP has no handshake, so this resolves before the server has
 * answered. If it never does, the socket closes with `unreachable`, or with the setting that differs.
 */
export async function connectKcp(options: ConnectKcpOptions): Promise<KcpSocket> {
  const port = checkInteger("port", options?.port, 1, MAX_PORT);
  const conv = checkInteger("conv", options.conv ?? randomInt(1, 2 ** 31), 0, 2 ** 32 - 1);
  const settings = resolveSocketOptions(options);
  const { udp, address } = await socketFor(options.host ?? "127.0.0.1");
  const unreachable = (cause: NodeJS.ErrnoException): TautlineError => {
    const message = `${joinHostPort(address, port)} is unreachable (${cause.code}): check that a KCP server listens there`;
    return new TautlineError("unreachable", message, { cause });
  };
  udp.connect(port, address);
  await once(udp, "connect").catch((cause: NodeJS.ErrnoException) => {
    udp.close();
    throw unreachable(cause);
  });
  // Any other failure may pass, and is loss like any other.
  const onError = (error: NodeJS.ErrnoException | null): void => {
    if (error?.code !== "ECONNREFUSED") return;
    setTimeout(() => setImmediate(() => socket[lose](unreachable(error))), REFUSAL_GRACE_MS).unref();
  };
  const socket: KcpSocket = new KcpSocket(settings, conv, {
    address,
    port,
    send: (datagram) => udp.send(datagram, onError),
    release: () => void closeSoon(udp),
  });
  udp.on("message", (datagram) => socket[deliver](datagram));
  udp.on("error", onError);
  return socket;
}
