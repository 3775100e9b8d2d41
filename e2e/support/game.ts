import type { Relay } from "tautline/netsim";
import { createServer, type Peer, type Server, type ServerOptions } from "tautline/server";
import { protocol, type TestProtocol } from "./protocol.ts";
import { STREAMS, Streams } from "./streams.ts";

export type GameOptions = Omit<ServerOptions<TestProtocol>, "protocol" | "publicAddress">;

/** One player, as the server sees it. */
export interface Seat {
  readonly peer: Peer<TestProtocol>;
  readonly streams: Streams;
}

/** A real server in the test's own process, which browsers reach only through the relay. */
export class Game {
  readonly server: Server<TestProtocol>;
  readonly relay: Relay;
  /** By player id. A seat stays after its player has gone. */
  readonly seats = new Map<string, Seat>();
  /** In order: `connect`, `rejoin` and `disconnect <code>`. */
  readonly events: string[] = [];
  readonly errors: unknown[] = [];

  private constructor(relay: Relay, options: GameOptions) {
    const server = createServer({ protocol, publicAddress: relay.address, ...options });
    this.server = server;
    this.relay = relay;
    server.on("connect", (peer) => {
      this.events.push("connect");
      this.seats.set(peer.id, { peer, streams: new Streams((name, message) => peer.send(name, message)) });
    });
    server.on("rejoin", () => this.events.push("rejoin"));
    server.on("disconnect", (peer, { code }) => {
      this.events.push(`disconnect ${code}`);
      this.seat(peer.id).streams.stop();
    });
    server.on("error", (error) => this.errors.push(error));
    server.handle("echo", (message) => message);
    for (const name of STREAMS) server.handle(name, (message, { id }) => this.seat(id).streams.receive(name, message));
  }

  static async start(relay: Relay, options: GameOptions = {}): Promise<Game> {
    const game = new Game(relay, options);
    relay.setTarget(await game.server.listen({ host: "127.0.0.1", port: 0 }));
    return game;
  }

  get url(): string {
    return this.relay.url;
  }

  seat(id: string): Seat {
    const seat = this.seats.get(id);
    if (!seat) throw new Error(`The server never announced player ${id}`);
    return seat;
  }
}
