import type { BufferPool, Packet } from "../../bytes/index.ts";
import type {
  CloseReason,
  Connection,
  ConnectionEvent,
  ConnectionOptions,
  ConnectionStats,
  Counters,
  FecOption,
  MessageSink,
} from "../../core/index.ts";
import type { LinkSource } from "../../transports/index.ts";

export type EngineSettings = Pick<ConnectionOptions, "fec" | "maxIncomingBytes" | "maxBacklogBytes" | "resumeWindowMs">;
export type EngineStatus = Readonly<Pick<Connection, "state" | "reason" | "reachable" | "backedUp">>;

/** Before the first link there is no connection to ask. */
export const INITIAL_STATUS: EngineStatus = { state: "open", reason: undefined, reachable: true, backedUp: false };

/**
 * - `answered`: the server has answered on the link.
 * - `failed`: it is of no more use. If it is still open, `closed` comes later.
 * - `closed`: once for each link, whatever the reason.
 */
export type LinkNews = "answered" | "failed" | "closed";

export interface EngineListener {
  linkChanged(id: number, news: LinkNews): void;
  /** Messages may have gone to the sink, and events may wait. The listener may call the engine. */
  update(): void;
}

export interface EngineParts {
  readonly pool: BufferPool;
  readonly counters: Counters;
  readonly sink: MessageSink;
  readonly listener: EngineListener;
}

/**
 * The part of a client that runs the `Connection`, its links and its timer, on the main thread or in a Worker.
 * Signalling and dispatch stay outside it. A method with the name of one of the connection's does the same.
 */
export interface Engine {
  readonly status: EngineStatus;
  readonly rttMs: number;
  /** Set if it runs in a Worker. */
  readonly queueKind?: "ring" | "batches";
  /** Called once, after login and before any link can open. */
  start(settings: EngineSettings): void;
  addLink(id: number, source: LinkSource): void;
  /** Gives a link up. One that the server may be using is closed only when the server has answered on another. */
  dropLink(id: number): void;
  /** `closed` comes when every link is closed too. */
  pollEvent(): ConnectionEvent | undefined;
  send(lane: number, id: number, message: Packet): boolean;
  watchFlush(): void;
  /** Passes on what another thread has left for this one without waking it. */
  poll?(): void;
  /** Call it when the sink has room again. Returns true if it passed on more messages. */
  read(): boolean;
  setFec(fec: FecOption): void;
  setHidden(hidden: boolean): void;
  /** Delivers what was sent, then tells the server. With `now`, it only tells the server, before it returns if it can. */
  close(reason: CloseReason, now: boolean): void;
  end(reason: CloseReason): void;
  dispose(): void;
  /** Undefined before the first link. */
  stats(queueDepth: number): ConnectionStats | undefined;
}
