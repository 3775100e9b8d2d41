import { createSocket } from "node:dgram";
import { once } from "node:events";
import { connect as connectTcp } from "node:net";
import { WebSocket } from "ws";
import { web } from "../../client/platform.ts";
import { greet } from "../../client/session/signalling.ts";
import { bytes, defineProtocol, type Hello, request, SIGNAL_PATH } from "../../core/index.ts";
import { APPLICATION_DATA, CHANGE_CIPHER_SPEC, HANDSHAKE } from "../../rtc/dtls-records.ts";
import { createOffer } from "../../rtc/index.ts";
import { Watched } from "../../rtc/testing/messages.ts";
import { KEY_PROTOCOL_PREFIX, SOCKET_PROTOCOL } from "../../transports/websocket/connector.ts";

export const soakProtocol = defineProtocol({ echo: request(1, bytes, bytes) });

const HOST = "127.0.0.1";
const signalUrl = (port: number): URL => new URL(`http://${HOST}:${port}${SIGNAL_PATH}`);
const post = (url: URL, hello: Omit<Hello, "wire">) => greet(web, url, hello, AbortSignal.timeout(60_000));
let posts = 0;

/**
 * Players that vanish without a word, by how far they get. Each resolves to true once it has got there, or to false if
 * the server's time for the handshake ran out first. What it leaves open is for the server to close.
 */
export const ABANDON: Record<string, (port: number) => Promise<boolean>> = {
  async "half-sent POST"(port) {
    const socket = connectTcp(port, HOST).on("error", () => {});
    const head = `POST ${SIGNAL_PATH} HTTP/1.1\r\nHost: ${HOST}\r\nContent-Length: 500\r\n\r\n{"wire":`;
    await new Promise((resolve) => socket.resume().write(head, resolve));
    // Some break off, and some fall silent.
    if (posts++ % 2 === 0) socket.destroy();
    return true;
  },
  async "after login"(port) {
    const { offer, link } = createOffer(new Watched());
    const { answer } = await post(signalUrl(port), { offer });
    link.close();
    return answer !== undefined;
  },
  "after STUN": (port) => dialUntil(port, HANDSHAKE),
  "mid-DTLS": (port) => dialUntil(port, CHANGE_CIPHER_SPEC),
  "after DTLS": (port) => dialUntil(port, APPLICATION_DATA),
  "channel open but unclaimed": (port) => dialUntil(port, "open"),
  async "WebSocket open but unclaimed"(port) {
    const { key } = await post(signalUrl(port), {});
    const socket = new WebSocket(signalUrl(port), [SOCKET_PROTOCOL, KEY_PROTOCOL_PREFIX + key]).on("error", () => {});
    return once(socket, "open").then(
      () => true,
      () => false,
    );
  },
};

/** Dials through a gate, which shuts on the client's first record of type `stop`, so that no goodbye gets through. */
async function dialUntil(port: number, stop: number | "open"): Promise<boolean> {
  const gate = createSocket("udp4").bind(0, HOST);
  await once(gate, "listening");
  const listener = new Watched();
  const { offer, link, acceptAnswer } = createOffer(listener);
  let clientPort = 0;
  let isShut = false;
  try {
    const { answer = "" } = await post(signalUrl(port), { offer });
    return await new Promise<boolean>((resolve) => {
      const shut = (reached: boolean): void => {
        isShut = true;
        resolve(reached);
      };
      listener.linkOpened = () => shut(stop === "open");
      listener.linkEnded = () => shut(false);
      gate.on("message", (datagram, from) => {
        if (from.port !== port) clientPort = from.port;
        if (from.port !== port && datagram[0] === stop) shut(true);
        // A gate may get the port of an earlier one, and with it what the server still sends to that player.
        if (!isShut && clientPort !== 0) gate.send(datagram, from.port === port ? clientPort : port, HOST);
      });
      acceptAnswer(answer.replace(` ${port} typ host`, ` ${gate.address().port} typ host`), HOST);
    });
  } finally {
    link.close();
    gate.close();
  }
}
