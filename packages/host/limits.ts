import { badOption, checkInteger } from "../bytes/index.ts";

/** Every bound that a server puts on its clients. Each names the code that a client gets for crossing it. */
export interface Limits {
  /** Peers in all. `server-full`. Default: 4,096. */
  readonly peers: number;
  /** Peers from one IP address, or one IPv6 /64. `too-many-connections`. Default: 512. */
  readonly connectionsPerAddress: number;
  /** Logins and links that have begun and not yet opened. `too-many-handshakes`. Default: 2,048. */
  readonly pendingHandshakes: number;
  /** How long a signalling body, `authenticate` or a new link may take. `handshake-timeout`. Default: 10,000. */
  readonly handshakeTimeoutMs: number;
  /** The body of the signalling POST, token included. `body-too-large`. Default: 32 KiB. */
  readonly signallingBytes: number;
  /** The largest message from the server. `message-too-large`. Default: 16 MiB. */
  readonly messageBytes: number;
  /** The largest message from a client. `message-too-large`. Default: 64 KiB. */
  readonly clientMessageBytes: number;
  /** From one client, with two seconds' worth as a burst. `rate-limit`. Default: 20,000. */
  readonly messagesPerSecond: number;
  /** From one client, with two seconds' worth as a burst. `rate-limit`. Default: 8 MiB. */
  readonly bytesPerSecond: number;
  /** Undelivered reliable bytes, at either end. `backlog-limit`. Default: 32 MiB, or twice the largest message. */
  readonly backlogBytes: number;
  /** Requests of one client whose handlers have not finished. `too-many-requests`. Default: 1,024. */
  readonly pendingRequests: number;
  /** Rooms in all. `too-many-rooms`. Default: 2,048. */
  readonly rooms: number;
  /** The largest `maxPlayers`. `bad-room`. Default: 1,024. */
  readonly playersPerRoom: number;
  /** Characters in a room's name or password. `bad-room`. Default: 64. */
  readonly nameLength: number;
  /** A room's metadata, or a `where`, as JSON. `bad-room`. Default: 1,024. */
  readonly metadataBytes?: number;
  /** How long `admit` may take. `admit-timeout`. Default: 5,000. */
  readonly admitTimeoutMs?: number;
  /** Wrong room passwords and invite codes from one IP address. `too-many-guesses`. Default: 10. */
  readonly passwordGuessesPerMinute: number;
}

const DEFAULTS: Required<Limits> = {
  peers: 4096,
  connectionsPerAddress: 512,
  pendingHandshakes: 2048,
  handshakeTimeoutMs: 10_000,
  signallingBytes: 32 << 10,
  messageBytes: 16 << 20,
  clientMessageBytes: 64 << 10,
  messagesPerSecond: 20_000,
  bytesPerSecond: 8 << 20,
  backlogBytes: 32 << 20,
  pendingRequests: 1024,
  rooms: 2048,
  playersPerRoom: 1024,
  nameLength: 64,
  metadataBytes: 1024,
  admitTimeoutMs: 5000,
  passwordGuessesPerMinute: 10,
};

/** The pool's largest buffer holds a message of this size with its headers. */
const MAX_MESSAGE_BYTES = 1 << 29;

export function checkLimits(given: Partial<Limits> = {}): Required<Limits> {
  const limits: Record<string, number> = { ...DEFAULTS };
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(DEFAULTS, name)) throw badOption("A limit", `one of ${Object.keys(DEFAULTS).join(", ")}`, name);
    const max = /^(clientM|m)essageBytes$/.test(name) ? MAX_MESSAGE_BYTES : 0x7fffffff;
    if (value !== undefined) limits[name] = checkInteger(`limits.${name}`, value === Infinity ? max : value, 1, max);
  }
  limits.backlogBytes =
    given.backlogBytes === undefined
      ? Math.max(DEFAULTS.backlogBytes, 2 * limits.messageBytes, 2 * limits.clientMessageBytes)
      : limits.backlogBytes;
  return limits as Required<Limits>;
}
