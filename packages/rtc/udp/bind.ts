import type { Drops } from "../channel.ts";
import { BatchedSocket } from "./batched-socket.ts";
import { DgramSocket } from "./dgram-socket.ts";
import type { UdpSocket } from "./socket.ts";

const NO_IPV6 = ["EAFNOSUPPORT", "EPROTONOSUPPORT", "EADDRNOTAVAIL", "ENOPROTOOPT"];

/** `batched` pays where many peers share the socket. */
export type SocketKind = "batched" | "dgram";

/** Batching needs Linux's system calls, and is written for the layout that their structures have on these processors. */
export const SERVER_SOCKET: SocketKind =
  process.platform === "linux" && ["x64", "arm64"].includes(process.arch) ? "batched" : "dgram";

/** Without `ip`: every interface, and both families where the machine has IPv6. */
export async function bindUdp(
  kind: SocketKind,
  port: number,
  ip: string | undefined,
  drops: Drops,
): Promise<UdpSocket> {
  if (ip !== undefined)
    return kind === "batched" ? BatchedSocket.bind(port, ip, drops) : DgramSocket.bind(port, ip, drops);
  return bindUdp(kind, port, "::", drops).catch((error: NodeJS.ErrnoException) => {
    if (!NO_IPV6.includes(error.code ?? "")) throw error;
    return bindUdp(kind, port, "0.0.0.0", drops);
  });
}
