import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";
import type { Frame } from "../../bytes/testing/frames.ts";
import { type Client, connect } from "../../client/node.ts";
import { bytes, type CloseReason, defineProtocol, latest, reliable, unreliable } from "../../core/index.ts";
import { type Conditions, createRelay, type Relay } from "../../netsim/index.ts";
import { type Gateway, type GatewayOptions, startGateway } from "../index.ts";

const protocol = defineProtocol({
  one: reliable(1, bytes),
  two: reliable(2, bytes),
  loose: unreliable(3, bytes),
  state: latest(4, bytes),
  highest: reliable(65_279, bytes),
});

export interface TestPlayer {
  client: Client<typeof protocol>;
  received: Frame[];
  closed: Promise<CloseReason>;
}

/** A Node client that records all it gets, and is closed when the test ends. */
export async function testPlayer(url: string, dispatch: "immediate" | "manual" = "immediate"): Promise<TestPlayer> {
  const client = await connect(url, { protocol, dispatch, timeoutMs: 30_000 });
  onTestFinished(() => client.close());
  const received: Frame[] = [];
  for (const name of Object.keys(protocol) as (keyof typeof protocol)[]) {
    client.handle(name, (payload) => received.push({ id: protocol[name].id, payload: payload.slice() }));
  }
  return { client, received, closed: new Promise((resolve) => client.once("close", resolve)) };
}

export interface TestGateway {
  gateway: Gateway;
  /** Players connect through this. */
  relay: Relay;
  log: string[];
}

/** A loopback gateway behind a relay, both closed when the test ends. */
export async function testGateway(options: GatewayOptions, conditions: Conditions = {}): Promise<TestGateway> {
  const relay = await createRelay({ conditions, tcp: true });
  onTestFinished(() => relay.close());
  const log: string[] = [];
  const logger = { warn: (line: string) => void log.push(line), error: (error: unknown) => void log.push(`${error}`) };
  const gateway = await startGateway({ host: "127.0.0.1", port: 0, publicAddress: relay.address, logger, ...options });
  onTestFinished(() => gateway.close());
  relay.setTarget({ port: gateway.port });
  return { gateway, relay, log };
}

export interface TcpBackend {
  to: string;
  port: number;
  sockets: Socket[];
  first: Promise<Socket>;
  close(): Promise<void>;
}

/** A loopback TCP server that is closed when the test ends. */
export async function tcpBackend(onSocket: (socket: Socket) => unknown = () => {}): Promise<TcpBackend> {
  const sockets: Socket[] = [];
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.push(socket.on("error", () => {}));
    onSocket(socket);
  });
  const first = once(server, "connection").then(([socket]) => socket);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const close = (): Promise<void> => {
    for (const socket of sockets) socket.destroy();
    return new Promise((resolve) => server.close(() => resolve()));
  };
  onTestFinished(close);
  return { to: `tcp://127.0.0.1:${port}`, port, sockets, first, close };
}
