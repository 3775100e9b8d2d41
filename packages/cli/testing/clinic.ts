import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import type { AddressInfo, Server as NetServer, Socket } from "node:net";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { type ConnectOptions, connect } from "../../client/node.ts";
import { createServer, type ServerOptions } from "../../server/index.ts";
import { eventsOf, type Game, protocol } from "../../server/testing/rig.ts";

/** Servers on loopback for tests that run concurrently, and so have no `onTestFinished` of their own to share. */
export class Clinic {
  readonly #closers: (() => unknown)[] = [];

  /** `create` may be a release's. */
  async serve(options: Partial<ServerOptions<Game>> = {}, create = createServer) {
    // A busy machine must not run into the time that a login gets.
    const limits = { handshakeTimeoutMs: 60_000, ...options.limits };
    const server = create({ protocol, logger: { warn() {}, error() {} }, ...options, limits });
    const events = eventsOf(server);
    this.onClose(() => server.close());
    const { port } = await server.listen({ port: 0, host: "127.0.0.1" });
    const url = `http://127.0.0.1:${port}`;
    const join = async (extra: Partial<ConnectOptions> = {}): Promise<void> => {
      const client = await connect(url, { protocol, timeoutMs: 60_000, ...extra });
      this.onClose(() => client.close());
    };
    return { server, port, url, events, join };
  }

  /** A server with an identity, which goes when it does. */
  async serveDirect(options: Partial<ServerOptions<Game>> = {}) {
    const folder = mkdtempSync(joinPath(tmpdir(), "tautline-doctor-"));
    this.onClose(() => rmSync(folder, { recursive: true }));
    const served = await this.serve({ identity: joinPath(folder, "identity.pem"), ...options });
    return { ...served, directUrl: served.server.directUrl as string };
  }

  /** Resolves to `host:port`. */
  async listen(server: NetServer): Promise<string> {
    server.on("connection", (socket: Socket) => this.onClose(() => socket.destroy()));
    this.onClose(() => server.close());
    await once(server.listen(0, "127.0.0.1"), "listening");
    return `127.0.0.1:${(server.address() as AddressInfo).port}`;
  }

  onClose(close: () => unknown): void {
    this.#closers.push(close);
  }

  async close(): Promise<void> {
    await Promise.all(this.#closers.splice(0).map((close) => close()));
  }
}
