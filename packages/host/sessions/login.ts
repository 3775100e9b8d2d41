/** A player who has come from another node with a ticket. */
export interface Arrival {
  readonly playerId: string;
  readonly roomsEntered: number;
  /** Undefined if `authenticate` must run again. */
  readonly carried: { readonly user: unknown } | undefined;
  /** That of its account, if it has one. A move is no new login. */
  readonly loggedInAtMs?: number;
  /** True if the server has sent it to its room, which then cannot refuse it. */
  readonly sent?: boolean;
  /** The match that it has come for, and the party that it is of. */
  readonly match?: { readonly id: string; readonly partyId: string };
  /** Frees the seat that is reserved for it, if it has not been taken. */
  release(): void;
}

/** What `identify` made of a login. */
export interface Account {
  readonly id: string;
  /** Orders its logins on different nodes. 0 outside a cluster. */
  readonly loggedInAtMs: number;
}

/** What is known of a login that has been accepted. */
export interface SessionLogin {
  readonly address: string;
  readonly subscriber: string;
  readonly user: unknown;
  readonly arrival: Arrival | undefined;
  readonly account: Account | undefined;
  /** The id of the peer that it takes back, if any. */
  readonly rejoinedId: string | undefined;
  readonly syncFormat: number;
  readonly roomsFormat: number;
}
