// The child processes of load-delay: the server's socket, and one that stands for all its players.
// A datagram begins with the time at which it was handed to its socket.

import { createDrops } from "../../packages/rtc/channel.ts";
import { bindUdp, type SocketKind } from "../../packages/rtc/udp/bind.ts";
import { IpTable } from "../../packages/rtc/udp/ip-table.ts";
import { AF_INET, libc, O_NONBLOCK, SOCK_DGRAM } from "../../packages/rtc/udp/libc.ts";
import { MessageVector } from "../../packages/rtc/udp/message-vector.ts";
import type { UdpSocket } from "../../packages/rtc/udp/socket.ts";
import { answerCalls, monotonicMs } from "../harness/child.ts";
import { HERTZ, INPUT_BYTES, SNAPSHOT_BYTES } from "./game.ts";

const HOST = "127.0.0.1";
/** Our own header and those of SCTP and DTLS. */
const HEADER_BYTES = 80;
/** About what a server takes to build and encrypt a datagram, or to read one. */
const WORK_MS = 0.008;
const SINK_SLOTS = 32;

export interface Plan {
  port: number;
  players: number;
  seconds: number;
}

const sink = new MessageVector(SINK_SLOTS, new IpTable(false));
let sinkFd: number;
let socket: UdpSocket;
const agesMs = new Float64Array(1 << 22);
let aged = 0;

function spinUntil(atMs: number): void {
  while (performance.now() < atMs);
}

function send(datagram: Buffer, port: number): void {
  datagram.writeDoubleLE(monotonicMs());
  socket.send(datagram, 0, datagram.length, HOST, port);
}

const calls = {
  async bind(kind: SocketKind): Promise<number> {
    socket = await bindUdp(kind, 0, HOST, createDrops());
    socket.onDatagram = (datagram) => {
      agesMs[aged++] = monotonicMs() - datagram.readDoubleLE();
      spinUntil(performance.now() + WORK_MS);
    };
    return socket.port;
  },

  /** Real players each have a socket and a processor. One `node:dgram` socket for all would add a queue of its own. */
  bindSink(): number {
    const name = sink.name(0);
    sink.address(0, HOST, 0, undefined);
    sinkFd = libc().socket(AF_INET, SOCK_DGRAM | O_NONBLOCK, 0);
    libc().bind(sinkFd, name, name.byteLength);
    libc().getsockname(sinkFd, name, Int32Array.of(name.byteLength));
    return sink.port(0);
  },

  /** Reads the sink without ever sleeping. */
  takeSnapshots({ players, seconds }: Plan): void {
    const endMs = performance.now() + 2000 * seconds;
    for (let count = 0; count < players * HERTZ * seconds && performance.now() < endMs; ) {
      const got = libc().recvmmsg(sinkFd, sink.pointerTo(0), SINK_SLOTS, 0, null);
      const nowMs = got > 0 ? monotonicMs() : 0;
      for (let slot = 0; slot < got; slot++, count++) agesMs[aged++] = nowMs - sink.datagram(slot).readDoubleLE();
    }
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
    const result = [...agesMs.subarray(0, aged)];
    aged = 0;
    return result;
  },
};

export type DelayCalls = typeof calls;
answerCalls(calls);
