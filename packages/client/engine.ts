import type { Packet } from "../bytes/index.ts";
import type { CloseReason, FecOption, Stats, Transport } from "../core/index.ts";
import type { QueueKind } from "./thread/queue.ts";

export interface EngineSettings {
  readonly fec: FecOption;
  readonly maxIncomingBytes: number;
  readonly maxBacklogBytes: number;
  readonly resumeWindowMs: number;
}

export interface EngineStatus {
  /** The transport on which the server last answered; undefined until it first does. */
  transport: Transport | undefined;
  /** True while the server cannot be reached. */
  interrupted: boolean;
  backedUp: boolean;
  /** Set once closing has begun. */
  reason: CloseReason | undefined;
  /** True once closing is over and every wire is closed. */
  finished: boolean;
}

export function initialStatus(): EngineStatus {
  return { transport: undefined, interrupted: false, backedUp: false, reason: undefined, finished: false };
}

export interface EngineListener {
  /** The server has answered on this wire. */
  wireAnswered(id: number): void;
  /** This wire is of no more use. If it is still open, `wireClosed` comes later. */
  wireFailed(id: number): void;
  /** This wire is closed, for whatever reason. Called once for each. */
  wireClosed(id: number): void;
  /** Messages may have gone to the sink, or the status may have changed. The listener may call the engine. */
  update(): void;
}

/**
 * The part of a client that runs the connection: wires, FEC, KCP and their timers. It lives on the main thread or
 * behind a worker. Signalling and dispatch stay outside it.
 */
export interface Engine {
  readonly status: Readonly<EngineStatus>;
  readonly rttMs: number;
  /** Set if it runs in a Worker. */
  readonly queueKind?: QueueKind;
  /** Called once, after login and before any wire can open. */
  start(settings: EngineSettings): void;
  /** `carrier` is the platform's new DataChannel, or a `SocketAddress`. */
  addWire(id: number, transport: Transport, carrier: object): void;
  /** Gives a wire up. One that the server may be using is closed only when the server has answered on another. */
  dropWire(id: number): void;
  /** Copies the message. False if the link is backed up. */
  send(lane: number, id: number, message: Packet): boolean;
  /** Passes on what another thread has left for this one without waking it. */
  poll?(): void;
  /** Call it when the sink has room again. Returns true if it passed on more messages. */
  read(): boolean;
  setFec(fec: FecOption): void;
  setHidden(hidden: boolean): void;
  /** Delivers what was sent, then tells the server. With `now`, it only tells the server, before it returns if it can. */
  close(reason: CloseReason, now: boolean): void;
  /** Ends without a word. */
  end(reason: CloseReason): void;
  /** Drops what was never read. */
  dispose(): void;
  stats(queueDepth: number): Stats;
}
