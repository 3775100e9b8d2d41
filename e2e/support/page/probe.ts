import type { Stats, Transport } from "tautline";
import { type Client, type ConnectOptions, connect } from "tautline/client";
import { protocol, type TestProtocol } from "../protocol.ts";
import { isWhole, STREAMS, Streams, type Tally } from "../streams.ts";

declare global {
  /** Only in the page: use it inside `player.run`. */
  var probe: Probe;
}

export type PageOptions = Omit<ConnectOptions, "protocol" | "signal">;

export interface Failure {
  readonly code: string;
  readonly message: string;
}

export interface MapRecord {
  readonly size: number;
  readonly whole: boolean;
  /** By stream: how many of its messages were handled before the map. */
  readonly handledBefore: Record<string, number>;
}

export interface PageReport {
  readonly tally: Tally;
  /** In order: `reconnecting`, `resumed`, `transport <name>` and `close <code>`. */
  readonly events: string[];
  /** `error` events, uncaught errors and breaches of the Content Security Policy. */
  readonly errors: string[];
  readonly maps: MapRecord[];
  readonly transport: Transport;
  readonly state: Client["state"];
  readonly stats: Stats;
}

/** The game in the test page: a client, its streams, and a record of all that happened. */
export class Probe {
  client!: Client<TestProtocol>;
  readonly streams = new Streams((name, message) => this.client.send(name, message));
  readonly events: string[] = [];
  readonly errors: string[] = [];
  readonly maps: MapRecord[] = [];
  /** Every peer connection that the page has made. */
  readonly peerConnections: RTCPeerConnection[] = [];
  /** How long the last `connect` took. */
  connectMs = Number.NaN;

  constructor() {
    const made = this.peerConnections;
    addEventListener("error", (event) => this.errors.push(`uncaught ${event.message}`));
    addEventListener("unhandledrejection", (event) => this.errors.push(`unhandled ${event.reason}`));
    addEventListener("securitypolicyviolation", ({ blockedURI, sourceFile }) => {
      // protobufjs loads `long`, which tries WebAssembly once and does without it.
      if (!sourceFile.includes("/long-")) this.errors.push(`policy ${blockedURI}`);
    });
    if (typeof RTCPeerConnection !== "function") return;
    globalThis.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(configuration?: RTCConfiguration) {
        super(configuration);
        made.push(this);
      }
    };
  }

  async connect(url: string, options: PageOptions): Promise<void> {
    const startMs = performance.now();
    const client = await connect(url, { protocol, ...options });
    this.connectMs = performance.now() - startMs;
    this.client = client;
    for (const name of STREAMS) client.handle(name, (message) => this.streams.receive(name, message));
    client.handle("map", (map) => {
      const handledBefore = Object.fromEntries(STREAMS.map((name) => [name, this.streams.tally.received[name].length]));
      this.maps.push({ size: map.length, whole: isWhole({ number: 0, filler: map }), handledBefore });
    });
    client.on("reconnecting", () => this.events.push("reconnecting"));
    client.on("resumed", () => this.events.push("resumed"));
    client.on("transport", (transport) => this.events.push(`transport ${transport}`));
    client.on("error", (error) => this.errors.push(String(error)));
    client.on("close", ({ code }) => {
      this.streams.stop();
      this.events.push(`close ${code}`);
    });
  }

  /** What `work` threw, in a form that can leave the page; undefined if it did not throw. */
  async failureOf(work: () => unknown): Promise<Failure | undefined> {
    try {
      await work();
      return undefined;
    } catch (error) {
      return { code: (error as Failure).code, message: (error as Failure).message };
    }
  }

  get openPeerConnections(): number {
    return this.peerConnections.filter(({ signalingState }) => signalingState !== "closed").length;
  }

  /** Keeps the main thread busy, as a level load does. */
  stall(forMs: number): void {
    const untilMs = performance.now() + forMs;
    while (performance.now() < untilMs);
  }

  report(): PageReport {
    const { transport, state, stats } = this.client;
    const { events, errors, maps } = this;
    return { tally: this.streams.tally, events, errors, maps, transport, state, stats };
  }
}
