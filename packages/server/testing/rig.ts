import { onTestFinished, vi } from "vitest";
import { type Client, type ConnectOptions, connect } from "../../client/node.ts";
import { bytes, type Codec, defineProtocol, latest, reliable, request, unreliable } from "../../core/index.ts";
import { type Conditions, createRelay, type Relay } from "../../netsim/index.ts";
import { createServer, type Server, type ServerOptions } from "../index.ts";

export const text: Codec<string> = {
  encode: (message) => Buffer.from(message),
  decode: (view) => new TextDecoder("utf-8", { fatal: true }).decode(view),
};

export const protocol = defineProtocol({
  chat: reliable(1, text),
  input: unreliable(2, text, { from: "client" }),
  world: latest(3, text, { from: "server" }),
  ask: request(4, text, text),
  blob: reliable(65_279, bytes, { channel: 1 }),
});

export type Game = typeof protocol;

export interface Rig<User, State> {
  readonly server: Server<Game, User, State>;
  readonly url: string;
  /** Only with `conditions`. */
  readonly relay: Relay;
  readonly events: string[];
  readonly logged: unknown[];
  join(options?: Partial<ConnectOptions>): Promise<Client<Game>>;
}

/** A real server on loopback, behind a relay if `conditions` are given. All of it is closed when the test ends. */
export async function rig<User = undefined, State = undefined>(
  options: Partial<ServerOptions<Game, User, State>> = {},
  conditions?: Conditions,
): Promise<Rig<User, State>> {
  const relay = conditions && (await createRelay({ conditions, seed: 1, tcp: true }));
  const logged: unknown[] = [];
  const log = (entry: unknown): void => void logged.push(entry);
  const logger = { warn: log, error: log };
  const server = createServer<Game, User, State>({ protocol, logger, publicAddress: relay?.address, ...options });
  const events = eventsOf(server);
  const { port } = await server.listen({ port: 0, host: "127.0.0.1" });
  relay?.setTarget({ host: "127.0.0.1", port });

  const url = relay?.url ?? `http://127.0.0.1:${port}`;
  const clients: Client<Game>[] = [];
  onTestFinished(async () => {
    await Promise.all([server.close(), ...clients.map((client) => client.close())]);
    await relay?.close();
  });
  const join = async (extra: Partial<ConnectOptions> = {}): Promise<Client<Game>> => {
    const client = await connect(url, { protocol, ...extra } as ConnectOptions<Game>);
    clients.push(client);
    return client;
  };
  return { server, url, relay: relay as Relay, events, logged, join };
}

/** `connect`, `disconnect <code>`, `reconnecting` and `resumed`, as a server emits them from now on. */
export function eventsOf<User, State>(server: Server<Game, User, State>): string[] {
  const events: string[] = [];
  for (const name of ["connect", "reconnecting", "resumed"] as const) server.on(name, () => events.push(name));
  server.on("disconnect", (_, reason) => events.push(`disconnect ${reason.code}`));
  return events;
}

/** Retries an assertion until it holds, with time to spare for a busy machine. */
export function eventually(check: () => unknown): Promise<unknown> {
  return vi.waitFor(check, { timeout: 30_000, interval: 10 });
}

/** The value of an emitter's next event. */
export function next<T = unknown>(
  emitter: { once(event: never, listener: never): unknown },
  event: string,
): Promise<T> {
  return new Promise((resolve) => emitter.once(event as never, resolve as never));
}
