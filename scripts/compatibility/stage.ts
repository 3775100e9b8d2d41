import type { Protocol } from "tautline";
import type { Client, ConnectOptions } from "tautline/client";
import { type Conditions, createRelay, type Relay } from "tautline/netsim";
import type { Server, ServerOptions } from "tautline/server";
import type { TestContext } from "vitest";
import { text } from "../../packages/server/testing/rig.ts";
import type { Build } from "./builds.ts";

export const LOSSY = { rttMs: 20, jitterMs: 2, loss: 0.05 };

/** Each end makes the table with its own build, as two programs would. */
export function protocolOf({ core: { bytes, defineProtocol, latest, reliable, request, unreliable } }: Build) {
  return defineProtocol({
    ordered: reliable(1, bytes),
    bulk: reliable(65_279, bytes, { channel: 1 }),
    loose: unreliable(300, bytes),
    bare: unreliable(3, bytes, { repair: false }),
    newest: latest(4, bytes),
    ask: request(5, text, text),
    mirror: request(6, bytes, bytes, { channel: 1 }),
  });
}

export type Game = ReturnType<typeof protocolOf>;

export interface Stage<P extends Protocol> {
  readonly server: Server<P, unknown>;
  readonly relay: Relay;
  /** What the server's `error` event gave. */
  readonly errors: unknown[];
}

/** A server on loopback that clients reach through a relay, by default a lossy one. Both close when the test ends. */
export async function serve<P extends Protocol>(
  { onTestFinished }: TestContext,
  build: Build,
  options: (relay: Relay) => ServerOptions<P, unknown, undefined>,
  conditions: Conditions = LOSSY,
): Promise<Stage<P>> {
  const relay = await createRelay({ conditions, seed: 1, tcp: true });
  onTestFinished(() => relay.close());
  const errors: unknown[] = [];
  const server = build.server.createServer({ publicAddress: relay.address, ...options(relay) });
  server.on("error", (error) => errors.push(error));
  onTestFinished(() => server.close());
  relay.setTarget(await server.listen({ host: "127.0.0.1", port: 0 }));
  return { server, relay, errors };
}

/** A client that closes when the test ends. */
export async function dial<P extends Protocol>(
  { onTestFinished }: TestContext,
  build: Build,
  relay: Relay,
  options: ConnectOptions<P>,
): Promise<Client<P>> {
  const client = await build.client.connect(relay.url, { timeoutMs: 30_000, ...options });
  onTestFinished(() => client.close());
  return client;
}
