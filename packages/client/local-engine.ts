import type { BufferPool, Packet } from "../bytes/index.ts";
import {
  type CloseReason,
  Connection,
  type Counters,
  type FecOption,
  type MessageSink,
  type Stats,
  type Transport,
} from "../core/index.ts";
import type { Kernel } from "../fec/index.ts";
import { Alarm } from "./alarm.ts";
import { type Engine, type EngineListener, type EngineSettings, type EngineStatus, initialStatus } from "./engine.ts";
import type { Wire } from "./wire.ts";

/** A wire that was just taken up gets this long to answer before a WebSocket may replace it. */
const ANSWER_MS = 1000;
/** More retired wires than this, and the oldest is closed after all. */
const MAX_RETIRED = 4;
const settled = Promise.resolve();

export interface EngineParts {
  readonly pool: BufferPool;
  readonly counters: Counters;
  readonly sink: MessageSink;
  readonly listener: EngineListener;
}

export interface EngineHost {
  readonly kernel: Kernel;
  openWire(transport: Transport, carrier: object): Wire;
}

/** Runs the connection on the calling thread, and picks which open wire carries it. */
export class LocalEngine implements Engine {
  readonly status: EngineStatus = initialStatus();
  readonly #parts: EngineParts;
  readonly #host: EngineHost;
  readonly #wires = new Map<number, Wire>();
  /** Wires that were replaced or given up. They stay open until the server has moved, or it would take that for goodbye. */
  readonly #retired: number[] = [];
  #connection: Connection | undefined;
  #settings: EngineSettings | undefined;
  #current = -1;
  #answered = false;
  #adoptedAtMs = 0;
  #epoch = 0;
  #hidden = false;
  #flushQueued = false;
  readonly #alarm = new Alarm(() => this.#flush());

  constructor(parts: EngineParts, host: EngineHost) {
    this.#parts = parts;
    this.#host = host;
  }

  get rttMs(): number {
    return this.#connection?.rttMs ?? 0;
  }

  start(settings: EngineSettings): void {
    this.#settings = settings;
  }

  addWire(id: number, transport: Transport, carrier: object): void {
    const wire = this.#host.openWire(transport, carrier);
    this.#wires.set(id, wire);
    wire.onOpen = () => this.#adopt(id, wire);
    wire.onClose = () => this.#closeWire(id);
    wire.onMessage = (bytes, start, end) => {
      if (id !== this.#current) return;
      this.#connection?.receive(bytes, start, end, performance.now());
      if (!this.#answered && this.#connection?.attached) this.#confirm(id, wire);
      // Handlers run first, so that what they send carries the acknowledgement.
      this.#parts.listener.update();
      this.#flush();
    };
  }

  dropWire(id: number): void {
    if (id === this.#current) {
      this.#retire();
      this.#detach();
      this.#parts.listener.wireFailed(id);
    } else if (!this.#retired.includes(id)) this.#closeWire(id);
  }

  send(lane: number, id: number, message: Packet): boolean {
    const nowMs = performance.now();
    this.#alarm.sent(nowMs);
    this.#flushSoon();
    if (this.#connection?.send(lane, id, message, nowMs)) return true;
    this.status.backedUp = true;
    return false;
  }

  read(): boolean {
    if (!this.#connection?.blocked) return false;
    this.#connection.read(performance.now());
    this.#flushSoon();
    return true;
  }

  setFec(fec: FecOption): void {
    this.#connection?.setFec(fec);
  }

  setHidden(hidden: boolean): void {
    this.#hidden = hidden;
  }

  close(reason: CloseReason, now: boolean): void {
    if (!this.#connection) this.end(reason);
    else if (now) {
      this.#connection.flush(performance.now());
      this.#connection.abort(reason, performance.now());
    } else this.#connection.close(reason, performance.now());
    this.#flush();
  }

  end(reason: CloseReason): void {
    this.#connection?.end(reason);
    this.status.reason ??= this.#connection?.reason ?? reason;
    this.#finish();
  }

  dispose(): void {
    this.#connection?.dispose();
  }

  stats(queueDepth: number): Stats {
    return (this.#connection as Connection).stats(queueDepth);
  }

  #adopt(id: number, wire: Wire): void {
    const nowMs = performance.now();
    const wanted =
      this.#current < 0 || !wire.lossless || (this.status.interrupted && nowMs > this.#adoptedAtMs + ANSWER_MS);
    if (!wanted || !this.#settings) {
      this.#closeWire(id);
      return;
    }
    const { kernel } = this.#host;
    this.#connection ??= new Connection({ side: "client", kernel, ...this.#parts, ...this.#settings }, nowMs);
    if (this.#current >= 0) this.#retire();
    this.#current = id;
    this.#answered = false;
    this.#adoptedAtMs = nowMs;
    this.#epoch = (this.#epoch + 1) & 0xffff;
    this.#connection.attach(wire, nowMs, this.#epoch);
    this.#flush();
  }

  #confirm(id: number, wire: Wire): void {
    this.#answered = true;
    this.status.transport = wire.transport;
    this.status.interrupted = false;
    this.#parts.listener.wireAnswered(id);
    for (const retired of this.#retired.splice(0)) this.#closeWire(retired);
  }

  #retire(): void {
    if (this.#retired.push(this.#current) > MAX_RETIRED) this.#closeWire(this.#retired.shift() as number);
  }

  #detach(): void {
    this.#current = -1;
    this.#connection?.detach();
    this.#flushSoon();
  }

  #closeWire(id: number): void {
    const wire = this.#wires.get(id);
    if (!wire) return;
    this.#wires.delete(id);
    wire.close();
    if (id === this.#current) this.#detach();
    this.#parts.listener.wireClosed(id);
  }

  #flushSoon(): void {
    if (this.#flushQueued) return;
    this.#flushQueued = true;
    settled.then(this.#onTaskEnd);
  }

  readonly #onTaskEnd = (): void => {
    if (this.#flushQueued) this.#flush();
  };

  #flush(): void {
    const connection = this.#connection;
    const { status } = this;
    this.#flushQueued = false;
    if (!connection || status.finished) return;
    const nowMs = performance.now();
    connection.eagerAcks = this.#hidden;
    connection.flush(nowMs);
    if (!connection.attached && !connection.finished && this.#current >= 0) this.dropWire(this.#current);
    this.#alarm.set(connection.deadlineMs, nowMs);
    const { interrupted } = connection.liveness;
    const { backedUp, reason } = connection;
    const changed = interrupted !== status.interrupted || backedUp !== status.backedUp || reason !== status.reason;
    status.interrupted = interrupted;
    status.backedUp = backedUp;
    status.reason = reason;
    if (connection.finished) this.#finish();
    else if (changed) this.#parts.listener.update();
  }

  #finish(): void {
    if (this.status.finished) return;
    this.status.finished = true;
    this.#alarm.stop();
    for (const id of this.#wires.keys()) this.#closeWire(id);
    this.#parts.listener.update();
  }
}
