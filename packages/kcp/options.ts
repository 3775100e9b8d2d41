import { badOption, checkBoolean, checkFunction, checkInteger } from "../bytes/index.ts";
import { HEADER_BYTES, MAX_FRAGMENTS } from "./format.ts";

/** How one end behaves. `ackMaskBits` has to be the same at both ends, and `mtu` may have to suit the peer. */
export interface KcpTuning {
  /**
   * The largest datagram in bytes, headroom included. With FEC, it must not exceed a csharp-kcp or java-Kcp peer's.
   * @defaultValue 1400
   */
  mtu?: number;
  /** Joins writes into full segments, and so forgets where each ended. @defaultValue false */
  stream?: boolean;
  /** Resend timers start at 30 ms or more and grow by half, not at 100 ms and double. @defaultValue true */
  noDelay?: boolean;
  /** Resends a segment once this many later ones are acknowledged; 0 leaves it to the timer. @defaultValue 2 */
  fastResend?: number;
  /** Slows down on loss, as TCP does. @defaultValue false */
  congestionWindow?: boolean;
  /** The most segments in flight. @defaultValue 128 */
  sendWindow?: number;
  /** How many segments the peer may send ahead of the reader. Up to 128 are kept in any case. @defaultValue 128 */
  receiveWindow?: number;
  /** The link is dead after this many resends of one segment, or window probes, with no answer. @defaultValue 20 */
  deadLinkResends?: number;
  /** `send` throws `backlog-full` rather than hold more unacknowledged segments than this. @defaultValue 16384 */
  maxBacklogSegments?: number;
  /** The size of csharp-kcp's ack mask. Stock KCP has none. @defaultValue 0 */
  ackMaskBits?: 0 | 8 | 16 | 32 | 64;
}

export interface KcpOptions extends KcpTuning {
  /** Names the conversation: an unsigned 32-bit number, the same at both ends. */
  conv: number;
  /** Sends a datagram. The bytes are reused when it returns, so copy them if they leave later. */
  output: (datagram: Uint8Array) => void;
  /** Zero bytes at the front of each datagram, for a header of yours. Strip it before `input`. @defaultValue 0 */
  headroom?: number;
  /** Where sequence numbers start, at both ends. Other implementations always start at 0. @defaultValue 0 */
  firstSequence?: number;
}

export type KcpSettings = Required<KcpOptions> & { segmentBytes: number; maxMessageBytes: number };

const MAX_U32 = 0xffffffff;
/** The most that UDP over IPv4 carries. */
const MAX_MTU = 65_507;
/** Each acknowledgement that passes a hole walks the window, so it is kept well below what `wnd` could say. */
const MAX_WINDOW = 8192;

/** Fills in the defaults, and throws `bad-option` for what cannot work. */
export function resolveKcpOptions(options: KcpOptions): KcpSettings {
  const conv = checkInteger("conv", options?.conv, 0, MAX_U32);
  const { ackMaskBits = 0 } = options;
  if (![0, 8, 16, 32, 64].includes(ackMaskBits)) throw badOption("ackMaskBits", "0, 8, 16, 32 or 64", ackMaskBits);
  const headroom = checkInteger("headroom", options.headroom ?? 0, 0, 1024);
  const overhead = headroom + HEADER_BYTES + ackMaskBits / 8;
  const mtu = checkInteger("mtu", options.mtu ?? 1400, overhead + 1, MAX_MTU);
  return {
    conv,
    output: checkFunction("output", options.output),
    ackMaskBits,
    headroom,
    mtu,
    segmentBytes: mtu - overhead,
    maxMessageBytes: options.stream ? Infinity : MAX_FRAGMENTS * (mtu - overhead),
    stream: checkBoolean("stream", options.stream ?? false),
    noDelay: checkBoolean("noDelay", options.noDelay ?? true),
    congestionWindow: checkBoolean("congestionWindow", options.congestionWindow ?? false),
    fastResend: checkInteger("fastResend", options.fastResend ?? 2, 0, MAX_WINDOW),
    sendWindow: checkInteger("sendWindow", options.sendWindow ?? 128, 1, MAX_WINDOW),
    receiveWindow: checkInteger("receiveWindow", options.receiveWindow ?? 128, 1, MAX_WINDOW),
    deadLinkResends: checkInteger("deadLinkResends", options.deadLinkResends ?? 20, 1, MAX_U32),
    maxBacklogSegments: checkInteger("maxBacklogSegments", options.maxBacklogSegments ?? 16_384, 1, MAX_U32),
    firstSequence: checkInteger("firstSequence", options.firstSequence ?? 0, 0, MAX_U32),
  };
}
