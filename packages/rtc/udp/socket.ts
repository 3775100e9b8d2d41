/** Asked of the kernel, which may grant less: room for every peer's datagrams during a long tick. */
export const SOCKET_BUFFER_BYTES = 4 << 20;
/** Datagrams that may wait in the process while the kernel's buffer is full. */
export const MAX_QUEUED_SENDS = 1024;
/** How long a closing socket lets those wait. */
export const CLOSE_WAIT_MS = 500;

/**
 * The datagram is valid only during the call. `localHost` is the address of ours that it came to, where the socket can
 * tell. An IPv6 socket spells IPv4 addresses as `::ffff:a.b.c.d`.
 */
export type DatagramListener = (datagram: Buffer, host: string, port: number, localHost?: string) => void;

/** The caller may reuse `bytes` on return. Without `localHost`, the kernel chooses the source address. */
export type SendDatagram = (
  bytes: Uint8Array,
  start: number,
  end: number,
  host: string,
  port: number,
  localHost?: string,
) => void;

/** A bound UDP socket that sends to IP literals. */
export interface UdpSocket {
  readonly port: number;
  readonly isIPv6: boolean;
  onDatagram: DatagramListener;
  send: SendDatagram;
  /** Lets queued datagrams out first. */
  close(): Promise<void>;
}
