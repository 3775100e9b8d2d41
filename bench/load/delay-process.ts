// The child processes of load-delay: the server's socket, and one that stands for all its players.
// A datagram begins with the time at which it was handed to its socket.

import { createDrops } from "../../packages/rtc/channel.ts";
import { bindUdp, type SocketKind } from "../../packages/rtc/udp/bind.ts";
import type { UdpSocket } from "../../packages/rtc/udp/socket.ts";
import { answerCalls, monotonicMs } from "../harness/child.ts";
import { HERTZ, INPUT_BYTES, SNAPSHOT_BYTES } from "./game.ts";

const HOST = "127.0.0.1";
/** Our own header and those of SCTP and DTLS. */
const HEADER_BYTES = 80;
/** About what a server takes to build and encrypt a datagram, or to read one. */
const WORK_MS = 0.008;

interface Plan {
  port: number;
  players: number;
  seconds: number;
}

let socket: UdpSocket;
let agesMs: number[] = [];

function spinUntil(atMs: number): void {
  while (performance.now() < atMs);
}

function send(datagram: Buffer, port: number): void {
  datagram.writeDoubleLE(monotonicMs());
  socket.send(datagram, 0, datagram.length, HOST, port);
}

const calls = {
  async bind({ kind, isServer }: { kind: SocketKind; isServer: boolean }): Promise<number> {
    socket = await bindUdp(kind, 0, HOST, createDrops());
    socket.onDatagram = (datagram) => {
      agesMs.push(monotonicMs() - datagram.readDoubleLE());
      if (isServer) spinUntil(performance.now() + WORK_MS);
    };
    return socket.port;
  },

  /** Players are not in step, so their inputs come at random times. */
  sendInputs({ port, players, seconds }: Plan): void {
    const datagram = Buffer.alloc(INPUT_BYTES + HEADER_BYTES);
    for (let left = players * HERTZ * seconds, atMs = performance.now(); left > 0; left--) {
      atMs -= (Math.log(1 - Math.random()) * 1000) / (players * HERTZ);
      spinUntil(atMs);
      send(datagram, port);
    }
  },

  async sendSnapshots({ port, players, seconds }: Plan): Promise<void> {
    const datagram = Buffer.alloc(SNAPSHOT_BYTES + HEADER_BYTES);
    for (let tick = 1, startMs = performance.now(); tick <= HERTZ * seconds; tick++) {
      for (let player = 0; player < players; player++) {
        spinUntil(performance.now() + WORK_MS);
        send(datagram, port);
      }
      await new Promise((resolve) => setTimeout(resolve, startMs + (1000 * tick) / HERTZ - performance.now()));
    }
  },

  readAges(): number[] {
    const result = agesMs;
    agesMs = [];
    return result;
  },
};

export type DelayCalls = typeof calls;
answerCalls(calls);
