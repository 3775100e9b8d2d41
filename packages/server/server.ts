import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { badOption, TautlineError } from "../bytes/index.ts";
import { type Cluster, joinCluster } from "../cluster/index.ts";
import type { Protocol, Runtime } from "../core/index.ts";
import { fastestKernel } from "../fec/index.ts";
import { type Acceptor, type Health, Host } from "../host/index.ts";
import { nodeRuntime } from "../runtime/node.ts";
import { parsePublicAddresses } from "../transports/node.ts";
import { HttpRouter } from "./http-router.ts";
import type { ListenOptions } from "./listen-options.ts";
import { type Listener, listen, type Service } from "./listener.ts";
import { type Metrics, registerMetrics } from "./operations/metrics.ts";
import { CLUSTER_READINGS, READINGS, type Sample } from "./operations/readings.ts";
import { healthRoute, metricsRoute } from "./operations/routes.ts";
import { checkOptions, type ServerOptions, type Settings } from "./options.ts";
import { sameSecret, withoutToken } from "./secrets.ts";

/** A game server, as `createServer` returns it: a host with ports, metrics and perhaps a cluster. */
export class Server<P extends Protocol = Protocol, User = unknown, State = unknown> extends Host<P, User, State> {
  readonly #settings: Settings;
  readonly #cluster = this.plugin as Cluster | undefined;
  readonly #router: HttpRouter;
  #metrics: Metrics | undefined;
  #listening: Promise<Listener> | undefined;
  #listener: Listener | undefined;

  /** @internal */
  constructor(settings: Settings, runtime: Runtime) {
    const { cluster } = settings;
    const platform = { runtime, kernel: fastestKernel(), sameSecret, withoutToken };
    super(settings, platform, cluster && ((parts) => joinCluster(cluster, parts)));
    this.#settings = settings;
    this.#router = new HttpRouter({
      settings,
      signalling: this.signalling([], settings),
      report: this.reporter.report,
      isClosed: () => this.health.status === "closed",
    });
    const health = healthRoute(() => this.health);
    if (settings.health) this.#router.routes.set(settings.health, health);
  }

  override get health(): Health {
    const health = super.health;
    const status = health.status === "ok" && !this.#listener ? "starting" : health.status;
    return { ...health, status, ...(this.#cluster && { directory: this.#cluster.membership.state }) };
  }

  /** Undefined until `listen` has resolved. */
  get port(): number | undefined {
    return this.#listener?.port;
  }

  /** What `connect` takes to reach this server with no HTTP. Undefined without `identity`, and until `listen` has resolved. */
  get directUrl(): string | undefined {
    return this.#listener?.directUrl;
  }

  /** Opens the TCP and UDP ports, or with `server` or `noServer` only the UDP one, and resolves to their number. */
  listen(options: ListenOptions = {}): Promise<{ port: number }> {
    return this.open((service) => listen(options, service));
  }

  /** @internal As `listen`. An address that is given takes the place of the option `publicAddress`. */
  listenAs(address: ServerOptions["publicAddress"], options: ListenOptions): Promise<{ port: number }> {
    const settings = { ...this.#settings, ...(address && { publicAddresses: parsePublicAddresses(address) }) };
    return this.open((service) => listen(options, { ...service, settings }));
  }

  /**
   * Answers a request of your own HTTP server if it is Tautline's: a login, or the health or metrics route. Returns false,
   * with the request untouched, if it is not. Call it ahead of any body parser.
   */
  handleRequest(request: IncomingMessage, response: ServerResponse): boolean {
    return this.#router.handleRequest(request, response);
  }

  /** Takes an `upgrade` of your own HTTP server if it is Tautline's. Returns false, with the socket still yours, if not. */
  handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): boolean {
    return this.#router.handleUpgrade(request, socket, head);
  }

  /** @internal Serves on whatever ports `bind` opens. With no metrics to load and nothing to wait for, it does so at once. */
  async open(bind: (service: Service) => Listener | Promise<Listener>): Promise<{ port: number }> {
    if (this.health.status === "closed")
      throw new TautlineError("closed", "This server has been closed: make another with createServer()");
    if (this.#listening)
      throw new TautlineError("already-listening", "This server is listening already: call listen() once");
    this.#listening = this.#open(bind);
    try {
      return { port: (await this.#listening).port };
    } catch (error) {
      this.#listening = undefined;
      throw error;
    }
  }

  /** @internal */
  protected override async release(): Promise<void> {
    await (await this.#listening?.catch(() => undefined))?.close();
    this.#metrics?.remove();
  }

  async #open(bind: (service: Service) => Listener | Promise<Listener>): Promise<Listener> {
    const settings = this.#settings;
    const { metrics } = settings;
    const router = this.#router;
    let listener: Listener | undefined;
    try {
      if (metrics) {
        const readings = this.#cluster ? [...READINGS, ...CLUSTER_READINGS] : READINGS;
        this.#metrics = await registerMetrics(metrics.registry, readings, () => this.#sample());
        const route = metricsRoute(this.#metrics.registry, metrics.token, this.reporter.report);
        if (metrics.path) router.routes.set(metrics.path, route);
      }
      const bound = bind({
        settings,
        router,
        signalling: (acceptors: Acceptor[]) => this.signalling(acceptors, settings),
      });
      listener = bound instanceof Promise ? await bound : bound;
      if (this.health.status !== "closed") this.#cluster?.membership.start(listener.port);
      this.#listener = listener;
      return listener;
    } catch (error) {
      this.#metrics?.remove();
      await listener?.close();
      throw error;
    }
  }

  #sample(): Sample {
    const peers = [...this.peers.values()];
    return {
      ...this.sample(),
      peers,
      health: this.health,
      stats: peers.map((peer) => peer.connectionStats),
      endpointDrops: this.#listener?.drops ?? {},
      otherNodes: this.#cluster?.nodes.all.length ?? 0,
    };
  }
}

/** Not by `instanceof`, because a bundle may hold a copy of the class. */
export function checkServer(name: string, value: unknown): Server {
  if (typeof (value as Partial<Server> | undefined)?.listenAs === "function") return value as Server;
  throw badOption(name, "what createServer() returns", value);
}

/** Makes a server. It takes no port until `listen`. */
export function createServer<P extends Protocol, User = undefined, State = undefined>(
  options: ServerOptions<P, User, State>,
): Server<P, User, State> {
  return new Server(checkOptions("createServer", options), nodeRuntime);
}
