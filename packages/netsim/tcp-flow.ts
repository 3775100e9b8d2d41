import { connect, type Socket } from "node:net";
import { BaseFlow, type Flow, type FlowContext } from "./flow.ts";
import type { Impairment } from "./impairment.ts";
import type { RealClock } from "./real-clock.ts";

/** A direction stops reading once it holds this much, like a full receive window: 80 Mbit/s at a 200 ms round trip. */
const WINDOW_BYTES = 1024 * 1024;
/** A rate limit or a trace paces the stream in pieces the size of an Ethernet TCP segment. */
const SEGMENT_BYTES = 1460;
/** How far ahead of the rate limit bytes are committed. The rest wait, so a blackout or a new rate applies to them. */
const PACING_MS = 10;

type Piece = Buffer | "end" | "reset";

/** One direction of a connection. It delays, paces and holds bytes, and never loses them. */
class StreamDirection {
  sink: Socket | undefined;
  readonly #source: Socket;
  readonly #way: Impairment;
  readonly #clock: RealClock;
  readonly #held: () => boolean;
  readonly #waiting: Piece[] = [];
  #carriedBytes = 0;
  #pacing = false;

  constructor(source: Socket, way: Impairment, context: FlowContext) {
    this.#source = source;
    this.#way = way;
    this.#clock = context.clock;
    this.#held = () => context.blocked() || way.conditions.blackout;
    source.on("data", (chunk: Buffer) => {
      this.#carriedBytes += chunk.length;
      if (this.#carriedBytes >= WINDOW_BYTES) source.pause();
      this.#push(chunk);
    });
    source.on("end", () => this.#push("end"));
    source.on("error", () => this.#push("reset"));
  }

  get held(): boolean {
    return this.#held();
  }

  pump(): void {
    const nowMs = this.#clock.nowMs;
    while (this.sink && !this.#pacing && !this.held && this.#waiting.length > 0) {
      const backlogMs = this.#way.backlogMs(nowMs);
      if (backlogMs > PACING_MS) {
        this.#pacing = true;
        this.#clock.at(nowMs + backlogMs - PACING_MS / 2, this.#paced, undefined);
        return;
      }
      const piece = this.#takePiece();
      this.#clock.at(this.#way.admitStream(typeof piece === "string" ? 0 : piece.length, nowMs), this.#deliver, piece);
    }
  }

  #push(piece: Piece): void {
    this.#waiting.push(piece);
    this.pump();
  }

  #takePiece(): Piece {
    const piece = this.#waiting[0];
    const { rateKbps, trace } = this.#way.conditions;
    if (typeof piece === "string" || piece.length <= SEGMENT_BYTES || (rateKbps === 0 && trace.length === 0)) {
      this.#waiting.shift();
      return piece;
    }
    this.#waiting[0] = piece.subarray(SEGMENT_BYTES);
    return piece.subarray(0, SEGMENT_BYTES);
  }

  readonly #paced = (): void => {
    this.#pacing = false;
    this.pump();
  };

  readonly #deliver = (piece: Piece): void => {
    const sink = this.sink as Socket;
    if (piece === "end") sink.end();
    else if (piece === "reset") reset(sink);
    else {
      sink.write(piece, () => {
        this.#carriedBytes -= piece.length;
        if (this.#carriedBytes < WINDOW_BYTES) this.#source.resume();
      });
    }
  };
}

/** Carries one TCP connection to the target. */
export class StreamFlow extends BaseFlow implements Flow {
  readonly protocol = "tcp";
  readonly #context: FlowContext;
  readonly #front: Socket;
  readonly #upward: StreamDirection;
  #downward: StreamDirection | undefined;
  #upstream: Socket | undefined;
  #state: "waiting" | "dialled" | "closed" = "waiting";

  constructor(context: FlowContext, front: Socket) {
    super(context);
    this.#context = context;
    this.#front = front;
    this.#upward = new StreamDirection(front, context.up, context);
    // A client that gives up while the link is down never reached the server.
    const giveUp = (): void => {
      if (this.#state === "waiting") this.close();
    };
    front.on("end", giveUp).on("error", giveUp).on("close", this.#closeIfDone);
    this.refresh();
  }

  get upstreamPort(): number {
    return this.#upstream?.localPort ?? 0;
  }

  refresh(): void {
    const { clock, up, down } = this.#context;
    const target = this.#context.target();
    if (this.#state === "waiting" && target && !this.#upward.held && !down.conditions.blackout) {
      this.#state = "dialled";
      // The client's handshake was with the relay, so its round trip is charged here.
      const handshakeMs = (up.conditions.rttMs + down.conditions.rttMs) / 2;
      clock.at(clock.nowMs + handshakeMs, () => this.#dial(target.host, target.port), undefined);
    }
    this.#upward.pump();
    this.#downward?.pump();
  }

  close(): void {
    if (this.#state === "closed") return;
    this.#state = "closed";
    reset(this.#front);
    if (this.#upstream) reset(this.#upstream);
    this.#context.closed();
  }

  #dial(host: string, port: number): void {
    if (this.#state === "closed") return;
    this.#upstream = connect({ host, port, allowHalfOpen: true, noDelay: true }).on("close", this.#closeIfDone);
    this.#downward = new StreamDirection(this.#upstream, this.#context.down, this.#context);
    this.#downward.sink = this.#front;
    this.#upward.sink = this.#upstream;
    this.#upward.pump();
  }

  readonly #closeIfDone = (): void => {
    if (this.#front.destroyed && this.#upstream?.destroyed) this.close();
  };
}

function reset(socket: Socket): void {
  // A socket that is connecting or has begun to shut down cannot send a reset.
  if (socket.destroyed || socket.connecting || socket.writableEnded) socket.destroy();
  else socket.resetAndDestroy();
}
