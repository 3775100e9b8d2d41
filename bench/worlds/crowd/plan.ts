/** One library on one scripted world. */
export interface Plan {
  readonly library: "tautline" | "colyseus";
  /** Whether numbers are rounded to `PRECISION`, or sent as 32-bit floats. */
  readonly rounded: boolean;
  /** Whether Tautline is told that pellets are static. */
  readonly staticPellets: boolean;
  /** Multiplies the players, the pellets and the area. */
  readonly scale: number;
  /** Pellets that lie beyond everyone's sight. */
  readonly unseen: number;
  readonly seed: number;
  /** How long is measured, after the warm-up. */
  readonly seconds: number;
}

export const WARM_UP_SECONDS = 4;

/** Takes what a server sends to the player with this index. */
export type Send = (player: number, message: Uint8Array) => void;

/** A library's server, with every player of a script joined. */
export interface CrowdServer {
  /** Writes the script's last step into the world, and sends a snapshot if one is due. */
  tick(): void;
}

export interface Findings {
  /** Snapshots after the warm-up that were checked, and those that left a client with anything else than it should see. */
  checked: number;
  wrong: number;
  /** The sum of the entities that the clients had at those checks. */
  seen: number;
}

/** What an untimed run with real decoders found. */
export interface Rehearsal extends Findings {
  /** All that the server sent. A timed run must send the same. */
  readonly sentBytes: number;
}
