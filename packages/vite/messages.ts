// What the page, Vite and the game's process say to each other. Types only, but for the names of the page's events.

/** The page asks for a link with a `LinkRequest`, and is answered with a `LinkReport`. */
export const LINK_EVENT = "tautline:link";

/** What the panel adds to one player's link. */
export interface LinkRequest {
  readonly peerId: string;
  readonly rttMs: number;
  readonly jitterMs: number;
  readonly loss: number;
  /** The name of a recorded link, or "" for none. */
  readonly recording: string;
  /** Whether the server sends repair, if the player has touched that switch. */
  readonly fec?: boolean;
}

export interface LinkReport {
  readonly peerId: string;
  /** The recorded links that there are now, and their folder as the options name it. */
  readonly recordings: string[];
  readonly folder: string;
  /** Why the link is not as it was asked for. */
  readonly problem?: string;
}

/** An error as Vite's overlay takes it. */
export interface ErrorReport {
  readonly message: string;
  readonly stack: string;
  readonly id?: string;
  readonly frame?: string;
  readonly plugin?: string;
  readonly loc?: { file?: string; line: number; column: number };
}

/** The argument of the game's process. */
export interface Launch {
  readonly root: string;
  readonly module: string;
  /** Where Vite listens. */
  readonly host: string;
  readonly port: number;
  /** As the option `traces`. Undefined if there is no panel, and so no relay. */
  readonly traces: string | undefined;
}

/** The loopback ports of the game's process, for logins and for WebSockets. */
export interface GamePorts {
  readonly requests: number;
  readonly upgrades: number;
}

export type ToGame =
  | { readonly type: "invoked"; readonly id: number; readonly answer: { result: unknown } | { error: unknown } }
  | { readonly type: "link"; readonly request: LinkRequest }
  | { readonly type: "stop"; readonly reason?: string };

export type FromGame =
  | { readonly type: "invoke"; readonly id: number; readonly payload: unknown }
  | { readonly type: "ready"; readonly ports: GamePorts }
  | { readonly type: "error"; readonly error: ErrorReport; readonly isFatal: boolean }
  | { readonly type: "link"; readonly report: LinkReport };
