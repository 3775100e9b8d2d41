import { PIECE, RECEIPT } from "./direct.ts";
import type { Cancel, Runtime } from "./runtime.ts";

/*
 * piece:    | 0x02 | index u32 | size of the whole message u32 | data |
 * receipt:  | 0x04 | index u32 |
 */
const RECEIPT_BYTES = 5;
const PIECE_HEADER_BYTES = 9;
/** Every piece but the last has this much. */
const PIECE_DATA_BYTES = 1024;
/** Pieces that may await a receipt. More would only wait in a browser's own queue. */
const WINDOW_PIECES = 8;
/** Pieces are sent again after a little over a typical round trip with no receipt, then ever less often. */
const FIRST_RESEND_MS = 150;
const RESEND_GROWTH = 1.25;
const MAX_RESEND_MS = 1000;

export interface ExchangeParts {
  readonly runtime: Runtime;
  transmit(datagram: Uint8Array): void;
  /** Whether to take a message that claims this size. Default: any, since memory grows only with what arrives. */
  accepts?(sizeBytes: number): boolean;
  /** Called at most once. */
  received(message: Uint8Array): void;
}

/** One message each way over a link that may lose, repeat and reorder: a direct client's `Hello`, and the reply. */
export class Exchange {
  readonly #parts: ExchangeParts;
  /** Ours that have no receipt yet, by index, lowest first. The first `WINDOW_PIECES` have been sent. */
  readonly #unconfirmed = new Map<number, Uint8Array>();
  #sentCount = 0;
  #resendMs = FIRST_RESEND_MS;
  #cancelResend: Cancel | undefined;
  /** Theirs, by index, until the message is whole. */
  readonly #pieces = new Map<number, Uint8Array>();
  #sizeBytes = 0;
  #state: "receiving" | "received" | "closed" = "receiving";

  constructor(parts: ExchangeParts) {
    this.#parts = parts;
  }

  /** Call it once, with at least a byte. It is repeated until it has arrived, or until `close`. */
  send(message: Uint8Array): void {
    if (this.#state === "closed") return;
    for (let index = 0, at = 0; at < message.length; index++, at += PIECE_DATA_BYTES) {
      const data = message.subarray(at, at + PIECE_DATA_BYTES);
      const piece = numbered(PIECE, index, PIECE_HEADER_BYTES + data.length);
      new DataView(piece.buffer).setUint32(RECEIPT_BYTES, message.length, true);
      piece.set(data, PIECE_HEADER_BYTES);
      this.#unconfirmed.set(index, piece);
    }
    this.#transmitFrom(0);
  }

  /** Takes a datagram of signalling, and ignores one that is malformed. */
  receive(datagram: Uint8Array): void {
    if (this.#state === "closed" || datagram.length < RECEIPT_BYTES) return;
    const view = new DataView(datagram.buffer, datagram.byteOffset, datagram.length);
    const index = view.getUint32(1, true);
    if (datagram[0] === RECEIPT) this.#takeReceipt(index);
    else if (datagram.length > PIECE_HEADER_BYTES) {
      this.#takePiece(index, view.getUint32(RECEIPT_BYTES, true), datagram.subarray(PIECE_HEADER_BYTES));
    }
  }

  close(): void {
    this.#state = "closed";
    this.#cancelResend?.();
    this.#unconfirmed.clear();
    this.#pieces.clear();
  }

  #takeReceipt(index: number): void {
    if (index >= this.#sentCount || !this.#unconfirmed.delete(index)) return;
    this.#resendMs = FIRST_RESEND_MS;
    this.#transmitFrom(this.#sentCount);
  }

  #takePiece(index: number, sizeBytes: number, data: Uint8Array): void {
    if (data.length !== Math.min(PIECE_DATA_BYTES, sizeBytes - index * PIECE_DATA_BYTES)) return;
    if (this.#sizeBytes ? sizeBytes !== this.#sizeBytes : this.#parts.accepts?.(sizeBytes) === false) return;
    this.#sizeBytes = sizeBytes;
    // A copy, because the link's bytes last only for this call.
    if (this.#state === "receiving") this.#pieces.set(index, new Uint8Array(data));
    this.#parts.transmit(numbered(RECEIPT, index, RECEIPT_BYTES));
    if (this.#pieces.size * PIECE_DATA_BYTES < sizeBytes) return;
    const message = new Uint8Array(sizeBytes);
    for (const [each, piece] of this.#pieces) message.set(piece, each * PIECE_DATA_BYTES);
    this.#pieces.clear();
    this.#state = "received";
    this.#parts.received(message);
  }

  /** Sends the pieces of the window whose index is at least `first`, and starts the wait for their receipts. */
  #transmitFrom(first: number): void {
    this.#cancelResend?.();
    let room = WINDOW_PIECES;
    for (const [index, piece] of this.#unconfirmed) {
      if (room-- === 0) break;
      this.#sentCount = Math.max(this.#sentCount, index + 1);
      if (index >= first) this.#parts.transmit(piece);
    }
    if (this.#unconfirmed.size === 0) return;
    this.#cancelResend = this.#parts.runtime.setTimer(() => {
      this.#resendMs = Math.min(this.#resendMs * RESEND_GROWTH, MAX_RESEND_MS);
      this.#transmitFrom(0);
    }, this.#resendMs);
  }
}

function numbered(kind: number, index: number, sizeBytes: number): Uint8Array {
  const datagram = new Uint8Array(sizeBytes);
  datagram[0] = kind;
  new DataView(datagram.buffer).setUint32(1, index, true);
  return datagram;
}
