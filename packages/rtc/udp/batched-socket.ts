import { isIPv6 } from "node:net";
import { constants } from "node:os";
import { nodeRuntime } from "../../runtime/node.ts";
import type { Drops } from "../channel.ts";
import { Descriptor } from "./descriptor.ts";
import { IpTable } from "./ip-table.ts";
import { IP_PKTINFO, IPPROTO_IP, IPPROTO_IPV6, libc, O_CLOEXEC, O_NONBLOCK, SOCK_DGRAM, succeeded } from "./libc.ts";
import { MessageVector, SLOT_BYTES } from "./message-vector.ts";
import { HOLD_MS, ReadSchedule } from "./read-schedule.ts";
import {
  CLOSE_WAIT_MS,
  type DatagramListener,
  MAX_QUEUED_SENDS,
  SOCKET_BUFFER_BYTES,
  type UdpSocket,
} from "./socket.ts";

// From Linux's headers.
const [SOL_SOCKET, SO_SNDBUF, SO_RCVBUF] = [1, 7, 8];
const IPV6_V6ONLY = 26;
const IPV6_RECVPKTINFO = 49;
const CLOCK_MONOTONIC = 1;
/** An `itimerspec` that fires once. */
const HOLD = BigInt64Array.of(0n, 0n, 0n, BigInt(Math.round(HOLD_MS * 1e6)));

/** Datagrams read in one turn of the event loop, as with `node:dgram`. */
const READ_BATCH = 32;
/** Datagrams leave at the end of the task, or when this many wait. The first of them waits about 0.15 ms. */
const SEND_BATCH = 16;

/** Linux's UDP socket, which moves many datagrams in a system call and can choose the source address of each. */
export class BatchedSocket implements UdpSocket {
  readonly port: number;
  readonly isIPv6: boolean;
  onDatagram: DatagramListener = () => {};
  readonly #libc = libc();
  readonly #drops: Drops;
  readonly #socket: Descriptor;
  /** Node's own timers are no finer than a millisecond. */
  readonly #timer: Descriptor;
  readonly #schedule = new ReadSchedule();
  readonly #inbox: MessageVector;
  /** A ring of `#queued` datagrams from the slot `#first`. */
  readonly #outbox: MessageVector;
  #first = 0;
  #queued = 0;
  #holding = false;
  /** True while the kernel's buffer is full. */
  #blocked = false;
  #flushDue = false;
  #closed: Promise<void> | undefined;
  #drained: (() => void) | undefined;

  /** Throws the system's error, as `node:dgram` would. */
  static bind(port: number, ip: string, drops: Drops): BatchedSocket {
    const { socket, setsockopt, bind, getsockname, timerfd_create, close } = libc();
    const table = new IpTable(isIPv6(ip));
    const own = new MessageVector(1, table);
    const name = own.name(0);
    own.address(0, ip, port, undefined);
    const fd = succeeded("socket", socket(table.family, SOCK_DGRAM | O_NONBLOCK | O_CLOEXEC, 0));
    const set = (level: number, option: number, value: number): number =>
      setsockopt(fd, level, option, Int32Array.of(value), Int32Array.BYTES_PER_ELEMENT);
    try {
      // The socket works without any of these, so a sandbox may refuse them.
      set(SOL_SOCKET, SO_RCVBUF, SOCKET_BUFFER_BYTES);
      set(SOL_SOCKET, SO_SNDBUF, SOCKET_BUFFER_BYTES);
      if (isIPv6(ip)) {
        set(IPPROTO_IPV6, IPV6_V6ONLY, 0);
        set(IPPROTO_IPV6, IPV6_RECVPKTINFO, 1);
      } else set(IPPROTO_IP, IP_PKTINFO, 1);
      succeeded("bind", bind(fd, name, name.byteLength));
      succeeded("getsockname", getsockname(fd, name, Int32Array.of(name.byteLength)));
      const timerFd = succeeded("timerfd_create", timerfd_create(CLOCK_MONOTONIC, O_NONBLOCK | O_CLOEXEC));
      return new BatchedSocket(fd, timerFd, own.port(0), table, drops);
    } catch (error) {
      close(fd);
      throw Object.assign(error as Error, { address: ip, port });
    }
  }

  private constructor(fd: number, timerFd: number, port: number, table: IpTable, drops: Drops) {
    this.port = port;
    this.isIPv6 = table.words > 1;
    this.#drops = drops;
    this.#inbox = new MessageVector(READ_BATCH, table);
    this.#outbox = new MessageVector(MAX_QUEUED_SENDS, table);
    this.#socket = new Descriptor(fd, this.#onReady);
    this.#timer = new Descriptor(timerFd, this.#onReady);
    this.#watch();
  }

  send(bytes: Uint8Array, start: number, end: number, host: string, port: number, localHost?: string): void {
    if (this.#closed) return;
    const slot = (this.#first + this.#queued) % MAX_QUEUED_SENDS;
    if (this.#queued === MAX_QUEUED_SENDS) {
      this.#drops["send-queue-full"]++;
    } else if (end - start > SLOT_BYTES || !this.#outbox.address(slot, host, port, localHost)) {
      this.#drops["socket-error"]++;
    } else {
      this.#outbox.fill(slot, bytes, start, end);
      if (++this.#queued >= SEND_BATCH && !this.#blocked) this.#flush();
      else if (!this.#flushDue) {
        this.#flushDue = true;
        nodeRuntime.defer(this.#onTaskEnd);
      }
    }
  }

  close(): Promise<void> {
    this.#closed ??= this.#drainAndClose();
    this.#watch();
    return this.#closed;
  }

  async #drainAndClose(): Promise<void> {
    this.#flush();
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, CLOSE_WAIT_MS);
      this.#drained = () => resolve(clearTimeout(timer));
      if (this.#queued === 0) this.#drained();
    });
    this.#queued = 0;
    this.#socket.close();
    this.#timer.close();
  }

  readonly #onReady = (): void => {
    if (this.#blocked) this.#flush();
    if (!this.#closed) this.#read();
  };

  readonly #onTaskEnd = (): void => {
    this.#flushDue = false;
    if (!this.#blocked) this.#flush();
  };

  #read(): void {
    const inbox = this.#inbox;
    const count = Math.max(0, this.#libc.recvmmsg(this.#socket.fd, inbox.pointerTo(0), READ_BATCH, 0, null));
    this.#schedule.noteRead(count, performance.now());
    // After a full batch more may wait. A timer that has fired stays ready until it is set again.
    if (count < READ_BATCH) {
      this.#holding = this.#schedule.isBusy;
      if (this.#holding) this.#libc.timerfd_settime(this.#timer.fd, 0, HOLD, null);
      this.#watch();
    }
    for (let slot = 0; slot < count && !this.#closed; slot++) {
      const localHost = inbox.takeLocalHost(slot);
      const port = inbox.port(slot);
      // Nothing can be sent to port 0.
      if (port === 0) this.#drops["unknown-source"]++;
      else this.onDatagram(inbox.datagram(slot), inbox.host(slot), port, localHost);
    }
  }

  #flush(): void {
    const { sendmmsg, koffi } = this.#libc;
    if (this.#queued === 0) return;
    this.#blocked = false;
    while (this.#queued > 0 && !this.#blocked) {
      const run = Math.min(this.#queued, MAX_QUEUED_SENDS - this.#first);
      const sent = sendmmsg(this.#socket.fd, this.#outbox.pointerTo(this.#first), run, 0);
      this.#blocked = sent < 0 && koffi.errno() === constants.errno.EAGAIN;
      if (this.#blocked) break;
      // An error is the first datagram's, as when there is no route to its address. The others may still go.
      if (sent < 0) this.#drops["socket-error"]++;
      const done = Math.max(1, sent);
      this.#queued -= done;
      // Starting again from the first slot keeps to memory that is in the cache.
      this.#first = this.#queued === 0 ? 0 : (this.#first + done) % MAX_QUEUED_SENDS;
    }
    this.#watch();
    if (this.#queued === 0) this.#drained?.();
  }

  #watch(): void {
    const isOpen = !this.#closed;
    this.#socket.watch(isOpen && !this.#holding, this.#blocked);
    this.#timer.watch(isOpen && this.#holding, false);
  }
}
