/** Counters since a `Kcp` was made. */
export class KcpStats {
  datagramsSent = 0;
  datagramsReceived = 0;
  /** Segments sent again, for any cause. */
  resends = 0;
  /** The resends that did not wait for their timer. */
  fastResends = 0;
  /** Segments that arrived again. */
  duplicates = 0;
  /** What was thrown away, by cause. The first four and the last count datagrams. */
  readonly drops = {
    truncated: 0,
    unknownCommand: 0,
    wrongConv: 0,
    /** It acknowledged what was never sent, as a peer from an earlier conversation does. */
    impossibleAck: 0,
    /** Segments longer than both our MTU and any ordinary one. */
    oversize: 0,
    /** Segments past the end of the receive window. They are sent again. */
    beyondWindow: 0,
    /** Messages whose fragments did not count down to 0. */
    brokenMessage: 0,
    /** It came from a second session of the peer's, or so late from the start of this one that it might have. */
    otherSession: 0,
  };
}
