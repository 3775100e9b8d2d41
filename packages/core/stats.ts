/** Why something was thrown away. */
export type DropCause =
  /** A datagram that does not parse. */
  | "malformed"
  /** A datagram too old to tell from a duplicate. */
  | "late"
  /** A `latest` message that a newer one replaced, before sending or before handling. */
  | "superseded"
  /** An `unreliable` message that waited too long for the link. */
  | "expired"
  /** An unreliable message shed from a full queue. */
  | "overflow"
  /** A message of several datagrams that never came whole. */
  | "incomplete"
  /** A message whose id has no handler. */
  | "unhandled"
  /** A message that its `from` does not allow from that end. */
  | "direction"
  /** A message that its codec refused. */
  | "undecodable";

/** Totals since the connection began. They outlive links. */
export class Counters {
  /** Datagram bytes, with Tautline's headers and without the transport's. */
  bytesSent = 0;
  bytesReceived = 0;
  datagramsSent = 0;
  datagramsReceived = 0;
  /** Reliable segments sent again. */
  resends = 0;
  /** The part of `bytesSent` that was FEC repair. */
  repairBytes = 0;
  /** Incoming datagrams that FEC rebuilt. */
  fecRecoveries = 0;
  /** Incoming datagrams and segments that had already arrived or been rebuilt. */
  duplicates = 0;
  readonly drops: Record<DropCause, number> = {
    malformed: 0,
    late: 0,
    superseded: 0,
    expired: 0,
    overflow: 0,
    incomplete: 0,
    unhandled: 0,
    direction: 0,
    undecodable: 0,
  };
}

/** A snapshot of a connection. */
export interface Stats extends Readonly<Counters> {
  /** Smoothed round trip, without the time that the other end held its acknowledgement. */
  readonly rttMs: number;
  /** Mean change in one-way delay from one outgoing datagram to another. */
  readonly jitterMs: number;
  /** Share of recent outgoing datagrams that the network lost, before repair: 0 to 1. */
  readonly loss: number;
  /** The same for incoming datagrams. */
  readonly incomingLoss: number;
  /** What congestion control lets this end send now: data, repair and resends together. */
  readonly budgetBytesPerSecond: number;
  /** Reliable bytes not yet acknowledged. */
  readonly backlogBytes: number;
  /** Messages that wait for dispatch. */
  readonly queueDepth: number;
  /** Buffers lent by the pool, which all peers of a server share. */
  readonly buffersOnLoan: number;
  /**
   * Totals of encoded payload, without headers, resends or repair, for each message of the protocol and each of the
   * SDK's room messages. A reply counts under its request's name.
   */
  readonly bytesByMessage: Readonly<Record<string, { readonly sent: number; readonly received: number }>>;
}

/** The part that a `Connection` can give, which knows no message by name. */
export type ConnectionStats = Omit<Stats, "bytesByMessage">;
