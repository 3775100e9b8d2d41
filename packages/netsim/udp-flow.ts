import { createSocket, type Socket } from "node:dgram";
import { isIPv6 } from "node:net";
import { type Address, BaseFlow, type Flow, type FlowContext } from "./flow.ts";
import { type Impairment, NEVER } from "./impairment.ts";

/** Most that one flow holds in flight, both directions together: 100 Mbit/s for over half a second. */
const MAX_IN_FLIGHT_BYTES = 8 * 1024 * 1024;
/** Charged for each packet in flight on top of its length, so that empty ones are bounded too. */
const BOOKKEEPING_BYTES = 256;
/** Room for a burst while the process is busy, so that the only loss is the simulated one. The system may grant less. */
const SOCKET_BUFFER_BYTES = 2 * 1024 * 1024;

export interface UdpFlow extends Flow {
  readonly protocol: "udp";
  /** Moves the flow to a new upstream port, as a NAT does. What the server sends to the old one is lost. */
  rebind(): Promise<void>;
}

export function createUdpSocket(host: string): Socket {
  const socket = createSocket(isIPv6(host) ? "udp6" : "udp4");
  // A failed send is one more lost datagram.
  socket.on("error", () => {});
  socket.once("listening", () => {
    try {
      socket.setRecvBufferSize(SOCKET_BUFFER_BYTES);
    } catch {
      // Some systems refuse a size above their limit instead of capping it. Their default will do.
    }
  });
  return socket;
}

/** Carries one client's datagrams to the target and back, through an upstream socket of its own. */
export class DatagramFlow extends BaseFlow implements UdpFlow {
  readonly protocol = "udp";
  upstreamPort = 0;
  lastHeardMs = 0;
  readonly #context: FlowContext;
  readonly #front: Socket;
  #upstream: Socket | undefined;
  #target: Address | undefined;
  #inFlightBytes = 0;
  #closed = false;

  constructor(context: FlowContext, front: Socket) {
    super(context);
    this.#context = context;
    this.#front = front;
    this.refresh();
  }

  fromClient(datagram: Buffer): void {
    this.lastHeardMs = this.#context.clock.nowMs;
    this.#impair(datagram, this.#context.up, this.#toServer);
  }

  refresh(): void {
    if (this.#target !== this.#context.target()) void this.rebind();
  }

  async rebind(): Promise<void> {
    const target = this.#context.target();
    if (!target || this.#closed) return;
    const previous = this.#upstream;
    const socket = createUdpSocket(target.host);
    this.#target = target;
    this.#upstream = socket;
    socket.on("message", (datagram, from) => {
      if (from.port === target.port) this.#impair(datagram, this.#context.down, this.#toClient);
    });
    await new Promise<void>((resolve) => {
      socket.once("error", () => resolve()).once("close", resolve);
      socket.bind(0, isLoopback(target.host) ? target.host : undefined, () => {
        this.upstreamPort = socket.address().port;
        resolve();
      });
    });
    // Closed only now, so that the system cannot hand out the same port again.
    previous?.close();
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#upstream?.close();
    this.#context.closed();
  }

  #impair(datagram: Buffer, way: Impairment, deliver: (datagram: Buffer) => void): void {
    if (this.#closed) return;
    if (!this.#target || this.#context.blocked() || this.#inFlightBytes > MAX_IN_FLIGHT_BYTES) {
      way.refuse(datagram.length);
      return;
    }
    const arrivalMs = way.admit(datagram.length, this.#context.clock.nowMs);
    if (arrivalMs === NEVER) return;
    this.#schedule(arrivalMs, deliver, datagram);
    const againMs = way.duplicateOf(arrivalMs);
    if (againMs !== NEVER) this.#schedule(againMs, deliver, datagram);
  }

  #schedule(arrivalMs: number, deliver: (datagram: Buffer) => void, datagram: Buffer): void {
    this.#inFlightBytes += datagram.length + BOOKKEEPING_BYTES;
    this.#context.clock.at(arrivalMs, deliver, datagram);
  }

  readonly #toServer = (datagram: Buffer): void => this.#send(datagram, this.#upstream, this.#target);
  readonly #toClient = (datagram: Buffer): void => this.#send(datagram, this.#front, this.client);

  #send(datagram: Buffer, socket: Socket | undefined, to: Address | undefined): void {
    this.#inFlightBytes -= datagram.length + BOOKKEEPING_BYTES;
    if (!this.#closed && to) socket?.send(datagram, to.port, to.host);
  }
}

function isLoopback(host: string): boolean {
  return host === "127.0.0.1" || host === "::1";
}
