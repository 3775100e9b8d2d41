import { resolve } from "node:path";
import { createRelay, type Flow, type Relay } from "../../netsim/index.ts";
import { listRecordings, readRecording } from "../../netsim/trace-files.ts";
import type { Server } from "../../server/embed.ts";
import type { LinkReport, LinkRequest } from "../messages.ts";

interface Place {
  readonly root: string;
  /** As the option `traces`. */
  readonly traces: string;
  /** Where the server takes WebSockets. */
  readonly httpPort: number;
}

/** The server's side of the network panel: every player's packets pass through a relay, on a link of their own. */
export class Links {
  readonly #server: Server;
  readonly #udp: Relay | undefined;
  readonly #tcp: Relay;
  readonly #place: Place;
  /** The recording that each flow is replaying. Setting one again would start it again. */
  readonly #playing = new WeakMap<Flow, string>();

  /** `udp` is undefined if the server opened its UDP port itself. */
  static async open(server: Server, udp: Relay | undefined, place: Place): Promise<Links> {
    return new Links(server, udp, await createRelay({ tcp: true, target: { port: place.httpPort } }), place);
  }

  private constructor(server: Server, udp: Relay | undefined, tcp: Relay, place: Place) {
    this.#server = server;
    this.#udp = udp;
    this.#tcp = tcp;
    this.#place = place;
  }

  /** Where WebSockets must be sent to pass through the relay. */
  get tcpPort(): number {
    return this.#tcp.port;
  }

  set(request: LinkRequest): LinkReport {
    const { root, traces } = this.#place;
    const folder = resolve(root, traces);
    const report = { peerId: request?.peerId, folder: traces, recordings: listRecordings(folder) };
    try {
      return { ...report, problem: this.#set(request, folder) };
    } catch (error) {
      return { ...report, problem: (error as Error).message };
    }
  }

  /** Returns what stood in the way, if anything did. */
  #set({ peerId, rttMs, jitterMs, loss, recording, fec }: LinkRequest, folder: string): string | undefined {
    const peer = this.#server.peers.get(peerId);
    if (!peer) return "This page is not connected to the game's server in Vite, so its link is left alone.";
    if (fec !== undefined) peer.setFec(fec ? "adaptive" : "off");
    const isUdp = peer.transport === "webrtc";
    const flows = (isUdp ? this.#udp?.flows : this.#tcp.connections) ?? [];
    const flow = flows.find(({ upstreamPort }) => peer.linkAddress?.endsWith(`:${upstreamPort}`));
    if (!flow) return "The server's module called listen() itself, so its UDP packets cannot be reached.";
    flow.set({ rttMs, jitterMs, loss });
    if (recording !== (this.#playing.get(flow) ?? "")) {
      const { up, down } = recording ? readRecording(folder, recording) : { up: [], down: [] };
      flow.up.set({ trace: up });
      flow.down.set({ trace: down });
      this.#playing.set(flow, recording);
    }
    return isUdp || loss === 0 ? undefined : "This is a WebSocket, which gets the delay but not the loss.";
  }
}
