import { constants, openSync } from "node:fs";
import koffi from "koffi";

const libc = koffi.load(null);
const ioctl = libc.func("int ioctl(int fd, unsigned long request, void *argument)");
const ppoll = libc.func("int ppoll(void *fds, unsigned long count, void *timeout, void *signals)");
const read = libc.func("long read(int fd, void *buffer, size_t size)");
const write = libc.func("long write(int fd, void *buffer, size_t size)");

// From <linux/if_tun.h>, <net/if.h> and <poll.h>.
const TUNSETIFF = 0x400454ca;
const IFF_TUN_WITHOUT_PACKET_INFO = 0x1001;
const IFREQ_BYTES = 40;
const IFREQ_FLAGS_OFFSET = 16;
const POLLIN = 1;

const MAX_PACKET_BYTES = 65_535;

/** A network interface whose IP packets this process reads and writes. It lasts as long as the process. */
export class Tun {
  readonly fd: number = openSync("/dev/net/tun", constants.O_RDWR | constants.O_NONBLOCK);
  readonly #buffer = Buffer.alloc(MAX_PACKET_BYTES);

  constructor(name: string) {
    const request = Buffer.alloc(IFREQ_BYTES);
    request.write(name);
    request.writeUInt16LE(IFF_TUN_WITHOUT_PACKET_INFO, IFREQ_FLAGS_OFFSET);
    if (ioctl(this.fd, TUNSETIFF, request) !== 0) throw new Error(`Cannot make a TUN device: errno ${koffi.errno()}`);
  }

  /** The next packet, valid until the next call, if one is waiting. */
  read(): Buffer | undefined {
    const size = read(this.fd, this.#buffer, MAX_PACKET_BYTES);
    return size > 0 ? this.#buffer.subarray(0, size) : undefined;
  }

  readonly write = (packet: Uint8Array): void => {
    write(this.fd, packet, packet.length);
  };
}

/** Returns a function that sleeps until one of `tuns` has a packet, for under a second at most, far more finely than a Node timer. */
export function packetWaiter(tuns: Tun[]): (ms: number) => void {
  const descriptors = Int32Array.from(tuns.flatMap(({ fd }) => [fd, POLLIN]));
  const timeout = new BigInt64Array(2);
  return (ms) => {
    timeout[1] = BigInt(Math.max(0, Math.ceil(ms * 1e6)));
    ppoll(descriptors, tuns.length, timeout, null);
  };
}
